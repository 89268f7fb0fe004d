import { wordSet } from '#server/language/word-set.ts';
import type { Statistic } from './query.ts';
import { phrase } from './wording.ts';

/** `best` and `worst` depend on the measure, and `trend` compares the two halves of a period. */
export type AskedStatistic = Statistic | 'best' | 'worst' | 'trend';

/** Where a question has several, the earlier one decides. */
export const STATISTIC_CUES = Object.entries({
  median: 'median|middle value|midpoint',
  count: `how many (of (the|my) )?(times|days|nights|mornings|sessions|readings)|how (often|frequently)|
    (number|count) of (times|days|nights|readings)|count( the| my)? (days|nights)`,
  max: `highest|max(imum)?|max(ed)? out|(the )?most(?! recent| days| nights)|peak(ed)?|longest|biggest|largest|greatest|heaviest|farthest|furthest|
    top|record high|(?<=(my|step|steps) )record|how high|(?<=(my|time) )high`,
  min: 'lowest|min(imum)?(?<!\\d min)|least|fewest|shortest|smallest|lightest|bottom(ed)? out|how low|(?<=(my|time) )low',
  best: 'best|pb|pr',
  worst: 'worst|poorest',
  change: `chang(e|ed|es|ing)|los(e|t|s)|gain(ed)?|put on|dropp?(ed)?|shed|(go|gone|went|come|came|moved?) (up|down)( or (up|down))?|
    (increase|decrease)d?|ris(e|en)|rose|f[ae]ll(en)?|shift(ed)?|moved`,
  trend:
    'trend(s|ing|ed)?( (up|down))?|going (up|down)( or (up|down))?|improv(ing|ed)|(getting|gotten) (better|worse)|losing|gaining|rising|falling|dropping|increasing|decreasing|progress',
  mean: 'averag(e|ed|es|ing)|mean|typical(ly)?|usual(ly)?|normally|generally|tend to|(per|a|each|every) (day|night)|daily|nightly|most (days|nights)',
  total: 'total(ed)?|sum|altogether|all together|in all|all told|combined|cumulative|add(ed)? up( to)?|tally',
  latest: 'latest|most recent(ly)?|newest|last( time)?|current(ly)?|right now|now|at the moment|recent',
} satisfies Record<AskedStatistic, string>).map(
  ([name, words]) => [name as AskedStatistic, phrase(words)] as const,
);

export const COMPARES = phrase(
  'vs|versus|than|compar(e|ed|es|ing|ison)|against|differen(t|ce)|differ|stack up',
);
export const MORE_OR_LESS = phrase(
  'more|less|fewer|higher|lower|better|worse|longer|shorter|heavier|lighter|farther|further|up or down',
);
export const THE_ONE_BEFORE = phrase(
  '(the )?(1|(\\d+ )?(day|night|week|month|year)s?) (before|prior|earlier)( (that|it))?',
);
export const THE_USUAL = phrase(
  '(?<=(than|to|with|vs|versus) )(my )?(usual|normal|baseline|average)(?! (in|for|last))',
);
export const OTHER_DAYS = phrase('other (days|nights)');

export const WANTS_OPINION = phrase(`
  (ok|okay|normal|good|bad|healthy|fine|alright|enough|well|too (high|low|much|little)|high|low)$|enough|how (well|good|bad)|what do you think( (of|about))?`);

/** Advice, causes, plans and general knowledge are not in the data. */
export const NOT_A_LOOKUP = phrase(`
  should|ought|why|how (can|could|do|would|to) (i )?(improve|lower|raise|reduce|increase|lose|gain|boost|fix|start|make|measure|track|log|check|keep|stop|bring)|
  how (can|could|to)|(can|could|will|would|must) i(?! (see|get|have|know))|(do|will) i need|needs? to(?! (know|see))|recommend(ed)?|tips?|advice|suggest|help(s)? (me|with|my)|
  ideal|supposed|safe|dangerous|caus(e|es|ed|ing)|affects?|(does|do) .* mean|explain|plan|goal|target|tomorrow|next (week|month|year)|remind|best (way|time|thing|exercise|workout)s?|
  for (my|someone|a person)( my)? age|(good|normal|healthy|safe) \\w+( \\w+)? for|what (is|are) (a|an)|what if|worr(y|ied)|
  (his|her|their)|my (wife|husband|partner|mom|mum|mother|dad|father|son|daughter|kid|child|baby|friend|dog|cat|brother|sister)s?|people|person|adults?`);

export const ASKS = phrase(`
  how|what|which|^when|when (did|was|is|were)|^((and|so|hey|hi|ok|hale|um) )*(did|do|have|has|am|is|was|were|are) (i|my|there)|
  show|tell me|give me|compare|(can|could|would) you|do you know|any idea|wonder(ing)?|curious|(like|want|need|love) to (know|see)|let me (know|see)|
  ^(please )?(check|look up|pull up|find|get|calculate|count|list|add up|sum|total up|chart|graph|plot)`);
export const PERSONAL = phrase('i|my|me|mine');
/** Without a question word, these make a statement. */
export const TELLS = phrase(
  'i|is|was|were|has|have|went|did|got|ran|slept|walked|swam|rode|worked|exercised|lost|gained|had|going|better|worse|more|less|^(log|record|add|save|track)',
);
export const ASKS_AMOUNT = phrase('how (many|much|long|far) .*(did|have|was|were) (i|my)');

/** Words that change nothing about which figure is meant. */
export const FILLERS = wordSet(`
  a about according across actually again ah all also am amount an and any anyway app approx approximately are around as at
  back be been being bit bother btw burn burned burnt by calculate came can chart check clock clocked come complete
  completed could count cover covered curious data day days did do does doing done during end ended exactly far fetch
  figure figures find fitbit for from garmin get gets getting give go going gone got gotten graph had hale has have hello
  hey hi hit hmm how i idea in is it just kind know let level levels like list log logged logging lol long look looked
  looking looks love made make manage managed many mark me measure measured measurement measurements mine much my need
  night nights number numbers of oh ok okay on or out overall over period please plot pull put question quick quickly rack
  racked reach reached read reading readings really record recorded report result results roughly run said say says score
  see session sessions show single sit sitting so some spend spent stand stat stats sum summary take taken taking tell
  thank thanks that the there throughout thx time times to took tracked tracker travel traveled um up value values walk
  want was watch we went were what when whenever where which whole whoop with within wonder wondering would ya yet yo you
  between through thru until till if rate scale entire full date those these
`);
