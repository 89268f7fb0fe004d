import { type Match, createMatcher } from '#server/language/matcher.ts';
import type { Passage } from '#server/language/passage.ts';
import type { Span } from '#server/language/tokens.ts';
import { PRODUCT_NAMES } from '#server/lexicon/products.ts';
import { findingsInProduct } from './background.ts';
import type { FindingId } from './finding.ts';
import { MEASURES, type MeasureName } from './measures.ts';
import { SENSATIONS, SITES, type Sensation, type Site } from './vocabulary/body.ts';
import { CONCEPTS } from './vocabulary/concepts.ts';
import { FIGURES_OF_SPEECH } from './vocabulary/figures-of-speech.ts';
import { QUALITIES, type Quality } from './vocabulary/qualities.ts';

interface Names {
  concept: FindingId;
  site: Site;
  sensation: Sensation;
  quality: Quality;
  measure: MeasureName;
  figure: 'figure';
}
type Term = { [Kind in keyof Names]: { kind: Kind; name: Names[Kind] } }[keyof Names];

/** Everything the vocabulary finds in a message, by kind and in order of position. */
export type Terms = { [Kind in keyof Names]: Match<Names[Kind]>[] };

function phrasesOf<Kind extends keyof Names>(kind: Kind, table: Partial<Record<Names[Kind], string>>) {
  return Object.entries<string | undefined>(table).flatMap(([name, phrases = '']) =>
    phrases
      .split(/[;\n]/)
      .filter((phrase) => phrase.trim())
      .map((phrase) => [phrase, { kind, name } as Term] as const),
  );
}

const medicines = PRODUCT_NAMES.filter(({ everyday }) => !everyday).flatMap(({ text, product }) =>
  findingsInProduct(product).map((name) => [text, { kind: 'concept', name } satisfies Term] as const),
);

const findTerms = createMatcher<Term>(
  [
    ...phrasesOf('concept', CONCEPTS),
    ...phrasesOf('site', SITES),
    ...phrasesOf('sensation', SENSATIONS),
    ...phrasesOf('quality', QUALITIES),
    ...phrasesOf(
      'measure',
      Object.fromEntries(Object.entries(MEASURES).map(([name, { phrases }]) => [name, phrases])),
    ),
    ...phrasesOf('figure', { figure: FIGURES_OF_SPEECH }),
    ...medicines,
  ],
  { typosFrom: 5 },
);

/** With any of these in the message, talk of dying is never taken as a figure of speech. */
const GRAVE = new Set<string>(['hopeless', 'means', 'finality', 'suicide_preparation', 'low_mood']);
/** "Chest day" hides a body part, yet it is still exercise. */
const NEVER_FIGURATIVE = new Set<string>([
  'exercise',
  'chest_exercise',
  'congested',
  'blood_thinner',
  'cold_exposure',
]);

export function termsIn(passage: Passage): Terms {
  const matches = findTerms(passage);
  const figurative = new Uint8Array(passage.tokens.length);
  for (const { value, from, to } of matches) if (value.kind === 'figure') figurative.fill(1, from, to);
  const isFigurative = ({ from, to }: Span) => figurative[from] === 1 && figurative[to - 1] === 1;
  const isGrave = matches.some(({ value }) => GRAVE.has(value.name));

  const terms: Terms = { concept: [], site: [], sensation: [], quality: [], measure: [], figure: [] };
  for (const match of matches) {
    const { kind, name } = match.value;
    const literal = NEVER_FIGURATIVE.has(name) || (isGrave && name === 'suicidal') || !isFigurative(match);
    if (literal) (terms[kind] as Match<string>[]).push({ ...match, value: name });
  }
  return terms;
}
