import { createSpeller } from '#server/language/spelling.ts';
import { tokenize } from '#server/language/tokens.ts';
import { wordSet } from '#server/language/word-set.ts';

const speller = createSpeller(
  wordSet(`
    average median total highest lowest maximum minimum latest recent longest shortest change changed compare
    compared versus between since yesterday today night nights week weeks weekend weekends weekday weekdays month
    months year years days last past this previous many much what when often monday tuesday wednesday thursday
    friday saturday sunday january february march april june july august september october november december
    steps sleep slept sleeping weight weigh resting heart rate pulse blood pressure glucose sugar oxygen distance
    calories variability temperature cholesterol triglycerides systolic diastolic recovery respiratory breathing
    workout workouts exercise running cycling swimming walked miles hours minutes under over more than score
    medications medicines supplements allergies allergic conditions improve healthy fitness routine stress doing
    mondays tuesdays wednesdays thursdays fridays saturdays sundays sept tues thur thurs weds cals kcal kms resp temps
    temp sats trigs meds shuteye weeknights workdays heartrate bodyweight mileage farthest furthest heaviest lightest
    fewest typical usually number count burned rides runs biking lately recently`),
  4,
);

const SHORT_FORMS: Record<string, string> = {
  yesterday: 'yday ystrdy yest yesterdays',
  today: 'todays 2day tdy',
  night: 'nite',
  nights: 'nites',
  what: 'wat wut wht whta',
  'how is': 'hows',
  how: 'hw hwo',
  was: 'wuz wsa',
  did: 'ddi',
  last: 'lst',
  month: 'mo mth mnth',
  months: 'mths',
  average: 'avg ave av',
  many: 'mny',
  weight: 'wt',
  heart: 'hart hrt',
  sleep: 'slp',
  steps: 'stps',
  'where is': 'wheres',
  'when is': 'whens',
};
const WRITTEN_OUT = new Map(
  Object.entries(SHORT_FORMS).flatMap(([full, forms]) =>
    forms.split(' ').map((form) => [form, full] as const),
  ),
);
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const ORDINAL_DAY = new RegExp(
  `(?<=\\b${MONTH} (?:the )?)(?:${ORDINALS.join('|')})\\b|\\b(?:${ORDINALS.join('|')})(?= of ${MONTH})`,
  'g',
);

/** Slips that are words in their own right, and idioms, which only their neighbors give away. */
const REWRITES: [RegExp, string][] = [
  [/(?<=\b(last|this|past|a|per|\d+) )weak(?=s?\b)/g, 'week'],
  [/(?<=\b(last|this|past) )(mouth|moth|mont)\b/g, 'month'],
  [/(?<=\bthe )passed\b/g, 'past'],
  [/(?<=\bhow )(meny|man|may|mani)\b/g, 'many'],
  [/(?<=\b(my|average) )(wait|wight|weigh(?! in))\b/g, 'weight'],
  [/\b(hear|heat)(?= rate)/g, 'heart'],
  [/\b(rest|sleep|runn|walk)in\b/g, '$1ing'],
  [/\b([2-9])0 ([1-9])\b(?= (days|weeks|months|thousand))/g, '$1$2'],
  [/\b(\d+) and a half\b/g, '$1.5'],
  [/\b(a )?couple( of)?(?= (days|nights|weeks|months|years))/g, '2'],
  [/\b(a )?fortnight\b/g, '2 weeks'],
  [
    /\b(in|on|for|over) (1|a|any|any 1|any single|a single|1 single) (day|night|go|session)\b(?! (ago|back|before))/g,
    'single',
  ],
  [/\bwork(s|ed)? out(?= (my|the|how|what|to|at)\b)/g, 'calculate'],
  [/\b(all time|lifetime|personal|record) (high|low)\b/g, 'ever $2est'],
  [/\b(quick|easy|another) 1\b|\b(only|just) (count(ing)?|look(ing)? at)\b/g, 'just'],
  [
    /(?<=\b(days|nights) (in|of|out of) the (last|past) \d+)\b(?! (days|nights|weeks|months|years))/g,
    ' days',
  ],
];

/** Lower case words between single spaces, with slips corrected and numbers in digits. */
export function plainWords(text: string): string {
  const spelled = text
    .toLowerCase()
    .replace(/(\d{4})-(\d\d)-(\d\d)/g, '$2/$3/$1')
    .replace(/(\d)(st|nd|rd|th)\b/g, '$1')
    .replace(/(\d) ?[-–] ?(?=\d|[a-z]{3,9} \d)/g, '$1 to ')
    .replace(/(\dk?)\+/g, '$1 or more')
    .replace(/\b(week|month|year|night|weekend|[a-z]+day)['’]s\b/g, '$1')
    .replace(/\bhow['’]d\b/g, 'how did')
    .replace(/>=|≥/g, ' at least ')
    .replace(/<=|≤/g, ' at most ')
    .replace(/[<>#]/g, (sign) => ({ '<': ' under ', '>': ' over ' })[sign] ?? ' number ');
  const words = tokenize(spelled)
    .map(({ word, value }) => value?.toString() ?? WRITTEN_OUT.get(word) ?? speller(word)[0] ?? word)
    .join(' ');
  return REWRITES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), words)
    .replace(ORDINAL_DAY, (ordinal) => String(ORDINALS.indexOf(ordinal) + 1))
    .replace(/\b([\d.]+) (k|thousand)\b/g, (_, number: string) => String(Math.round(Number(number) * 1000)));
}

/** A pattern for whole words. White space in it is one space, and may be left out beside a bar, so it can be wrapped. */
export const phrase = (source: string) =>
  new RegExp(`(?<!\\S)(?:${source.trim().replace(/\s*\n\s*/g, '')})(?!\\S)`, 'g');

export const has = (words: string, pattern: RegExp) => words.search(pattern) >= 0;

export interface Found<T> {
  value: T;
  start: number;
  end: number;
}

const TAKEN = '_';

/** A question's words. Each reader takes out the ones it explains, which leaves the ones that nobody could. */
export class Wording {
  readonly whole: string;
  #rest: string;

  constructor(words: string) {
    this.whole = this.#rest = words;
  }

  /** Takes every match that `read` makes sense of. */
  take<T>(pattern: RegExp, read: (groups: Partial<Record<string, string>>) => T | undefined): Found<T>[] {
    const found: Found<T>[] = [];
    for (const { 0: words, index: start, groups = {} } of this.#rest.matchAll(pattern)) {
      const value = read(groups);
      if (value === undefined) continue;
      const end = start + words.length;
      found.push({ value, start, end });
      this.#rest = this.#rest.slice(0, start) + TAKEN.repeat(words.length) + this.#rest.slice(end);
    }
    return found;
  }

  /** Takes every match, and says whether there was one. */
  drop(pattern: RegExp): boolean {
    return this.take(pattern, () => true).length > 0;
  }

  /** The words, with underscores in place of those that were taken. */
  get rest(): string {
    return this.#rest;
  }
}
