import { findProducts } from '#server/flags/medicines/mentions.ts';
import { type Match, createMatcher } from '#server/language/matcher.ts';
import { type Passage, readPassage } from '#server/language/passage.ts';
import { type Span, wordAt, wordsIn } from '#server/language/tokens.ts';
import type { ProductName } from '#server/lexicon/products.ts';

/** A text, read so that one phrase covers every product. */
export interface Wording {
  original: Passage;
  /** The products it names, with spans in `original`. */
  products: Match<ProductName>[];
  /** The text with each product's name replaced by "medicine" or "supplement". */
  passage: Passage;
  /** The words of `passage`, between spaces. */
  words: string;
}

/** Before these, "insulin" or "testosterone" is the body's own. */
const BODYS_OWN = /^(resistance|resistant|sensitivity|levels?|spikes?|response|production|release|rich)$/;
const AS_A_PILL = /^(pills?|tablets?|supplements?|capsules?)$/;
/** Keeps the work for each match constant, however long a sentence runs. */
const NEARBY_WORDS = 16;

export function readWording(original: Passage): Wording {
  const { text, tokens } = original;
  const products = findProducts(original);
  let rewritten = '';
  let copied = 0;
  for (const { from, to, value } of products) {
    const next = wordAt(tokens, to);
    if (value.everyday ? !AS_A_PILL.test(next) : BODYS_OWN.test(next)) continue;
    rewritten += text.slice(copied, tokens[from]?.start);
    rewritten += value.product.category === 'medications' ? 'medicine' : 'supplement';
    copied = tokens[to - 1]?.end ?? copied;
  }
  const passage = copied === 0 ? original : readPassage(rewritten + text.slice(copied));
  return { original, products, passage, words: passage.tokens.map(({ word }) => word).join(' ') };
}

/** Builds a reader that says where each named group of phrases occurs. */
export function createCues<Name extends string>(groups: Record<Name, readonly string[]>) {
  const names = Object.keys(groups) as Name[];
  const match = createMatcher(names.flatMap((name) => groups[name].map((phrase) => [phrase, name] as const)));
  // Several rules ask about the same passage.
  const known = new WeakMap<Passage, Map<Name, Span[]>>();
  return (passage: Passage) => {
    const found = known.get(passage) ?? Map.groupBy(match(passage), ({ value }) => value);
    known.set(passage, found);
    return (name: Name): Span[] => found.get(name) ?? [];
  };
}

function sentenceAt({ sentences, clauses, contexts }: Passage, at: number): Span {
  return sentences[clauses[contexts[at]?.clause ?? 0]?.sentence ?? 0] ?? { from: at, to: at };
}

/** The words that lead up to a span in its sentence. A comma is kept as a word. */
export function wordsBefore(passage: Passage, { from }: Span): string {
  return passage.tokens
    .slice(Math.max(sentenceAt(passage, from).from, from - NEARBY_WORDS), from)
    .map(({ word, mark }) => (mark ? `${word} ,` : word))
    .join(' ');
}

/** The words that follow a span in its sentence. A comma is kept as a word. */
export function wordsAfter(passage: Passage, { to }: Span): string {
  const { tokens } = passage;
  return wordsIn(tokens, { from: to, to: Math.min(sentenceAt(passage, to - 1).to, to + NEARBY_WORDS) })
    .map((word, offset) => (tokens[to + offset - 1]?.mark ? `, ${word}` : word))
    .join(' ');
}

export const wordsAround = (passage: Passage, span: Span) =>
  [wordsBefore(passage, span), ...wordsIn(passage.tokens, span), wordsAfter(passage, span)].join(' ').trim();
