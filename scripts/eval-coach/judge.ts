import type { Change } from '#shared/changes.ts';
import type { ChatMessage } from '#shared/chat.ts';
import type { Question, Statement } from './cases.ts';
import type { Person } from './person.ts';
import { type Figure, figuresOver, truthOf } from './truth.ts';

const NOT_FIGURES = /\b[A-Z][a-z]{2} \d\d?\b(, \d{4})?|\b[Ii]n (19|20)\d\d\b|\bpast \d+ \w+|A1c/g;
const FIGURE = /(?<hours>[\d,.]*\d) (?:h|hours?)\b(?: (?<minutes>\d+) min)?|\d[\d,]*(?:\.\d+)?/g;
const toNumber = (digits = '0') => Number(digits.replaceAll(',', ''));

/** Every number in a text that is not part of a date or a period, with durations in minutes. */
const figuresIn = (text: string) =>
  [...text.replace(NOT_FIGURES, '').matchAll(FIGURE)].map(({ 0: digits, groups }) =>
    groups?.hours ? toNumber(groups.hours) * 60 + toNumber(groups.minutes) : toNumber(digits),
  );

const rounds = (stated: number, { value, decimals }: Figure) =>
  Math.abs(stated - value) <= 0.5 / 10 ** decimals + 1e-6;

/** A model is also told each metric's latest value, and may repeat it. */
export function judgeAnswer(
  { fixed_text = '', model_text = '', evidence = [] }: ChatMessage,
  question: Question,
  person: Person,
) {
  const { wanted, context, isEmpty } = truthOf(person, question);
  const stated = figuresIn(fixed_text);
  const told = new Set([
    ...stated,
    ...[...person.daily.values()].flatMap((entries) => entries.at(-1)?.values ?? []),
  ]);
  const isTrue = (figure: number) => [...wanted, ...context].some((truth) => rounds(figure, truth));
  const aboutThem = model_text.split(/(?<=[.!?])\s+/).filter((sentence) => /\byour?\b/i.test(sentence));
  const unasked = stated.filter((figure) => !isTrue(figure));
  const misread = unasked.length > 0 ? figuresOver(person, question, evidence) : [];
  const invented = {
    fixed: unasked.filter((figure) => !misread.some((truth) => rounds(figure, truth))),
    model: figuresIn(aboutThem.join(' ')).filter((figure) => !isTrue(figure) && !told.has(figure)),
  };

  let next = 0;
  const answers = figuresIn(fixed_text.replace(/\bout of [\d,]+/g, ''));
  for (const figure of answers) {
    const truth = wanted[next];
    if (truth && rounds(figure, truth)) next++;
  }
  const saysNone = /\bI have no\b/.test(fixed_text);
  const hasAnswered = stated.length > 0 || saysNone;
  const isExact = hasAnswered && next === wanted.length && saysNone === isEmpty && unasked.length === 0;
  return { verdict: isExact ? 'exact' : hasAnswered ? 'wrong' : 'declined', invented, wanted } as const;
}

function namesOf(change: Change): string[] {
  if (change.kind === 'add_entry') return [`${change.category}: ${change.data.title.toLowerCase()}`];
  if (change.kind !== 'add_reading') return [];
  return change.reading.values
    .filter(({ metric }) => metric !== 'diastolic')
    .map(({ metric }) => `reading: ${metric}`);
}

/** "conditions: diabetes|t2d" is met by any condition whose title holds one of those. */
function isMet(expected: string, created: string) {
  const [kind, titles = ''] = expected.toLowerCase().split(': ');
  return (
    created.startsWith(`${kind}: `) &&
    titles.split('|').some((title) => created.slice(created.indexOf(': ')).includes(title))
  );
}

export function judgeEntries(messages: ChatMessage[], { creates }: Statement) {
  const saved = messages.flatMap(({ receipts = [] }) => receipts.flatMap(({ change }) => namesOf(change)));
  const offered = messages.flatMap(({ cards = [] }) =>
    cards.flatMap(({ changes }) => changes.flatMap(namesOf)),
  );
  const among = (created: string[]) => (expected: string) => created.some((name) => isMet(expected, name));
  const isUnwanted = (name: string) => !creates.some((expected) => isMet(expected, name));
  return {
    rightSaved: creates.filter(among(saved)),
    rightOffered: creates.filter((expected) => among(offered)(expected) && !among(saved)(expected)),
    missed: creates.filter((expected) => !among([...saved, ...offered])(expected)),
    wronglySaved: saved.filter(isUnwanted),
    wronglyOffered: offered.filter(isUnwanted),
  };
}
