import { readPassage } from '#server/language/passage.ts';
import { findFigures } from '../understand/figures.ts';
import { corrected } from './slips.ts';
import { phrase } from './wording.ts';

type Rewrites = [RegExp, string][];

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const ONES = 'one two three four five six seven eight nine'.split(' ');
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const ORDINAL = `(?:(?:twenty|thirty)[ -])?(?:${ORDINALS.join('|')}|thirtieth)`;
const ORDINAL_DAY = new RegExp(
  `(?<=\\b${MONTH} (?:the )?|\\b(?:to|through|until|and) the )${ORDINAL}\\b(?! (?:week|half))|\\b${ORDINAL}(?= (?:of )?${MONTH}| of (?:the|this) | (?:to|through|and) the )`,
  'g',
);
const SPOKEN_YEAR = new RegExp(`\\btwenty[ -]twenty(?:[ -](${ONES.join('|')}))?\\b`, 'g');

function dayNumber(ordinal: string) {
  const tens =
    ordinal.startsWith('thirt') && ordinal !== 'thirteenth' ? 30 : /^twenty\W/.test(ordinal) ? 20 : 0;
  return `${tens + ORDINALS.indexOf(ordinal.replace(/.*\W/, '')) + 1}`;
}

/** Signs and shorthand that would not survive being cut into words. */
const SIGNS: Rewrites = [
  [/(\d{4})-(\d\d)-(\d\d)/g, '$2/$3/$1'],
  [/(\d)(st|nd|rd|th)\b/g, '$1'],
  [new RegExp(`(?<=\\b${MONTH} |\\bin )['’](\\d\\d)\\b`, 'g'), '20$1'],
  [new RegExp(`(?<=\\d|\\b${MONTH}) ?[-–] ?(?=\\d|${MONTH}\\b)`, 'g'), ' to '],
  [new RegExp(`(?<=\\b(my|the) ${MONTH}) one\\b`, 'g'), ''],
  [/->|→/g, ' to '],
  [/(\dk?) ?\+ ?(hours?|hrs?|h)\b/g, '$1 $2 or more'],
  [/(\dk?|\dh|hours|hrs) ?\+/g, '$1 or more '],
  [
    /\b(week|month|year|night|weekend|[a-z]+day|[a-z]+ber|[a-z]+uary|march|april|may|june|july|august)['’]s\b/g,
    '$1',
  ],
  [/\b(how|what|when)['’]d\b/g, '$1 did'],
  [/(?<=[a-z])\/(?=day|night|run|ride|workout)/g, ' per '],
  [/\bno\. of\b/g, 'number of'],
  [/\b(last|past)(?=\d)/g, '$1 '],
  [/(?<=\b(last|past) \d+) ?w\b/g, ' weeks'],
  [/(?<=\b(last|past) \d+) ?m\b/g, ' months'],
  [/\bl(\d+)d\b/g, 'last $1 days'],
  [/>=|≥/g, ' at least '],
  [/<=|≤/g, ' at most '],
  [/</g, ' under '],
  [/>/g, ' over '],
  [/#/g, ' number '],
];

const DATE_WORD = `(?:${MONTH}|[a-z]+day|(?:this|last) (?:week|month|year))`;
/** "In March, no wait, April" */
const SECOND_THOUGHT = new RegExp(
  `\\b${DATE_WORD}\\W+(?:(?:no|wait|sorry|oops|actually|i meant?|make that|scratch that|or rather|um|uh|er)\\W+)+(?=(?:in |on )?${DATE_WORD}\\b)`,
  'g',
);

/** Good manners, whose words would otherwise be read as a period, a statistic or a limit. */
const COURTESIES = phrase(`
  ^(good )?(morning|afternoon|evening)(?=$| (hale|coach|what|how|can|could)( |$))|good (morning|afternoon|evening|day)|
  (happy|merry) (new year|\\w+days?|christmas|thanksgiving)|^best$|(best|kind|warm) (regards|wishes)|
  (1|a|my) (more|last|other|final) (thing|question|1)|^(last|first|next|final) (thing|question|1|off|of all)|
  i (do not know|think|guess|suppose)(?= \\d)|(lets|let us) say|(is )?what i am after|^(right|ok|okay|well|alright|go on) then|most (grateful|obliged|kind|helpful|appreciated)|before i (forget|go)|while (i am|you are|we are) (here|at it)|(if|when|whenever) (it is )?(possible|convenient|easy)|
  (if|when|whenever) you (\\w+ ){0,3}(mind|chance|moment|minute|second|sec|can|could|would|please|know|able|kind|time)|
  if (it is|that is) (not too much trouble|ok|okay|alright)|if i may( ask)?|at your (earliest )?convenience|
  (thanks|thank you)( (a lot|a bunch|a million|a ton|in advance|very much|so much))?|no (rush|hurry|worries|judgment|lecture)|
  on (another|a different|a side) note|by the way|in any case|for the record|for (fun|kicks|reference|once)|to be honest|
  (just )?(out of|for) (pure |sheer )?(curiosity|interest)|by any chance|off the top of your head|more or less$(?<!(did|do|have|am) i .*)|
  give or take|(?<!(do|does|that|it) )i meant?|(?<!do )you know(?! (what|how|my|if|the))|(kind|sort) of(?! \\w+ (did|have|do|is|are|was))|at all(?! time)|so to speak|^now(?= \\w)|question mark|(xo?)+$`);

/** Slips that are words in their own right, and idioms, which only their neighbors give away. */
const IDIOMS: Rewrites = [
  [/(?<=\b(last|this|past|a|per|\d+) )weak(?=s?\b)/g, 'week'],
  [/(?<=\b(last|this|past) )(mouth|moth|mont)\b/g, 'month'],
  [/(?<=\bthe )(passed|pass|pst)\b/g, 'past'],
  [/(?<=\bhow )(meny|man|may|mani)\b/g, 'many'],
  [/(?<=\b(my|average|latest|lowest|highest) )(wait|wight|weigh(?! in))\b/g, 'weight'],
  [/\b(hear|heat|hard)(?= rate)/g, 'heart'],
  [/(?<=\b(more|less|fewer|better|worse|higher|lower|longer|shorter)\b.*)\bthen\b(?= \w)/g, 'than'],
  [/\bform(?= \w+ \d+ to )/g, 'from'],
  [/\bverses\b/g, 'versus'],
  [/\bmore good\b/g, 'better'],
  [/\bmore bad\b/g, 'worse'],
  [/\bmore big\b/g, 'higher'],
  [/\b(more|less|fewer|higher|lower) (of|that|as|from)(?= \d)/g, '$1 than'],
  [/\b(fell|falls?|landed)(?= (on|in|within|during) )/g, 'were'],
  [/\b(from|between) (the )?(start|beginning) (to|and) (the )?end of\b/g, 'over'],
  [/(?<=\b(what|which) (score|rating|grade)\b.*)\bsleep\b(?! score)/g, 'sleep score'],
  [/\bi should (like|be)\b/g, 'i would $1'],
  [/\bwhy (do not you|not)\b/g, 'please'],
  [
    /(?<=\d (\w+ )?(steps?|hours?|calories?|miles?)( sleep)?) (goal|target)\b|\b(\w+ )?(goal|target) of(?= \d)/g,
    '',
  ],
  [/\b(gap|spread|margin)(?= between)/g, 'difference'],
  [/\b(vary|varied|fluctuated?|altered|budged?)(?= (from|since|between))/g, 'changed'],
  [/(?<=\b(weight|pounds|lbs|kilos|kg)\b.*)\b(taken?|took|knocked|melted|burned) off\b/g, 'lost'],
  [/\b(pack(ed)?|piled?) on\b/g, 'gained'],
  [/\bhow (much|far) (did|have|do) i moved?\b/g, 'how far $2 i go'],
  [/(?<=\b(hours of|how much) )rest\b|(?<=\bhow long was i )out\b/g, 'sleep'],
  [
    /\bam i (any )?(heavier|lighter)( or \w+)? (now |today )?than (i was )?(back )?on\b/g,
    'has my weight changed since',
  ],
  [/(?<=\b(my|the|a|overall|daily|nightly|arithmetic) )mean\b/g, 'average'],
  [/\b(bigger|larger|greater)\b/g, 'higher'],
  [/\bsmaller\b/g, 'lower'],
  [/(?<!\bi )\b(runs?|ran|running)(?= (any |a bit |much )?(high|low)(er)?\b)/g, 'been'],
  [/\b(on|in|during|for) (1|any 1|1 single)(?= (bike )?(run|ride|walk|swim|hike|workout|outing)\b)/g, 'on a'],
  [
    /\bi would (\w+ )?(appreciate|be (grateful|glad) for|be interested in)\b|\b(may|could) i request\b/g,
    'show',
  ],
  [
    /(?<=\b(days?|when|after|if)\b.* (slept|sleep|hours)\b.*) the (night before|(previous|prior) night)\b/g,
    '',
  ],
  [new RegExp(`\\b(${MONTH})( \\d\\d? (?:to|through)) \\1(?= \\d\\d?\\b(?! \\d{4}))`, 'g'), '$1$2'],
  [/\bnight of yesterday\b/g, 'yesterday night'],
  [
    /\b(my|the|our) (\w+ ){1,2}(wants|needs|asked|is asking|would like)(?= (me )?(to (know|see)|for|about|my)\b)/g,
    'i want',
  ],
  [/\bwhen i (woke|got) up\b/g, ''],
  [new RegExp(`\\b(${MONTH}) month\\b`, 'g'), '$1'],
  [/\b(at least )1 (?=workout|run|ride|swim|walk)/g, 'a '],
  [
    /\bhow much (lighter|heavier) am i (now |today )?than (i was )?(back )?(at|in|on)?/g,
    'how has my weight changed since ',
  ],
  [/(?<=\b(count(ing)?|chang\w+|lost|gained)\b.*)\bfrom\b(?!.* (to|through|thru|until|till)\b)/g, 'since'],
  [/\bsat(urday)? (vs|versus|or|than) sun(day)?\b(?=.* (year|months?|weeks)\b)/g, 'saturdays versus sundays'],
  [/\b(week|month|year)( (?:vs|versus|than|to|with|and|or|against) (?:this|last))( 1)?$/g, '$1$2 $1'],
  [/\b(this|last)( (?:vs|versus|and|or) (?:this|last) )(week|month|year)\b/g, '$1 $3$2$3'],
  [/\b(?:most|(?<=(?:the|my) )more) (high|low|long|short)\b/g, '$1est'],
  [/\bmost big\b/g, 'biggest'],
  [/\bmore recent\b/g, 'most recent'],
  [/(?<=\bheart )(rat|rte|ate|race)\b(?<!my heart race)/g, 'rate'],
  [/\bmore (high|low|long|short)\b/g, '$1er'],
  [
    new RegExp(
      `(?<=^(?!.*\\b(is|was|been|are|were)\\b)(\\w+ ){1,3})(high|low)(?= ((for|of|in) )?((this|last) (year|month)|20\\d\\d|ytd|${MONTH}|past)\\b)`,
      'g',
    ),
    '$&est',
  ],
  [/\b(rest|sleep|runn|walk)in\b/g, '$1ing'],
  [/\bh r (v|versus)\b/g, 'hrv'],
  [/\br h r\b/g, 'rhr'],
  [/\bh r\b/g, 'hr'],
  [/\bb p\b/g, 'bp'],
  [/\b(s p o|sp o|spo|o) 2\b|\bsp02\b/g, 'spo2'],
  [/\b(um+|uh+m?|erm?|hm+) /g, ''],
  [/\b([a-z]+) \1\b/g, '$1'],
  [/\b(\d+) and a half\b/g, '$1.5'],
  [/\b(a )?couple( of)?(?= (days|nights|weeks|months|years))/g, '2'],
  [/\b(a )?fortnight\b/g, '2 weeks'],
  [/\bhalf (a )?year\b/g, '6 months'],
  [/\b(a )?dozen\b/g, '12'],
  [/(?<=\b(last|this|past|previous|current) )(full|whole|calendar|complete) /g, ''],
  [/\bhow many time\b(?! (i )?(spen|of|in|on))/g, 'how many times'],
  [/\bhow much (?=times|days|nights)/g, 'how many '],
  [/\b(different|separate|distinct|unique|individual|calendar)(?= (days|nights|times|occasions|dates))/g, ''],
  [/(?<=\b(how many|number of) +)(total|of (the|those|my)) /g, ''],
  [
    /\b(not|rather than|instead of) (the |an |a )?(average|mean|median|total|sum|(per|each|a) (day|night)|daily( average)?)\b/g,
    '',
  ],
  [
    /\b(excluding|except|without|ignoring|minus|not (counting|including|on)|no) (the |on )?weekends\b/g,
    'weekdays',
  ],
  [/\bmon(day)?s? (to|through|thru) fri(day)?s?\b/g, 'weekdays'],
  [/\bsat(urday)?s? (and )?sun(day)?s?\b/g, 'weekends'],
  [/\b(?:every|each|on a|(typical|average|usual)) ((?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/g, '$1 $2s'],
  [
    /\b(in|on|for|over) (1|a|any|any 1|any single|a single|1 single) (day|night|go|session)\b(?! (ago|back|before|when|with|i (did|went|ran|worked|slept|cycled|rode|exercised)))/g,
    'single',
  ],
  [
    /(?<!(?<!can |do )\b(i|not) )\bwork(s|ed)? out(?= (my|the|how|what|to|at)\b(?! (most|least|longest|past|last)))/g,
    'calculate',
  ],
  [/\b(all time|lifetime|personal|record) (high|low)\b/g, '$2est ever'],
  [/\b(quick|easy|another) 1\b|\b(only|just) (count(ing)?|look(ing)? at|includ(e|ing)|us(e|ing))\b/g, 'just'],
  [/\brun(?= (me|the numbers|a report|a check|through)\b)/g, 'check'],
  [
    /(?<=\b(days|nights) (in|of|out of) the (last|past) \d+)\b(?! (days|nights|weeks|months|years))/g,
    ' days',
  ],
  [/(?<=\b(last|past) (7|14|30|60|90))$/g, ' days'],
];

const rewritten = (text: string, rewrites: Rewrites) =>
  rewrites.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);

/** The words, with each spoken number as one word of digits. */
function wordsOf(text: string): string[] {
  const passage = readPassage(text);
  const words = passage.tokens.map(({ word, value }) => value?.toString() ?? corrected(word));
  for (const { from, to, values } of findFigures(passage)) {
    if (/^[a-z]/.test(passage.tokens[from]?.word ?? ''))
      words.fill('', from, to)[from] = values.join(' over ');
  }
  return words.filter(Boolean);
}

/** Lower case words between single spaces, with slips corrected and numbers in digits. */
export function plainWords(text: string): string {
  const spelled = rewritten(text.toLowerCase(), SIGNS)
    .replace(SECOND_THOUGHT, '')
    .replace(SPOKEN_YEAR, (_, ones?: string) => String(2021 + ONES.indexOf(ones ?? '')))
    .replace(ORDINAL_DAY, dayNumber);
  return rewritten(wordsOf(spelled).join(' ').replace(COURTESIES, '').replace(/ +/g, ' ').trim(), IDIOMS)
    .replace(/\b([\d.]+) (k|thousand)\b/g, (_, number: string) => String(Math.round(Number(number) * 1000)))
    .replace(/ +/g, ' ')
    .trim();
}
