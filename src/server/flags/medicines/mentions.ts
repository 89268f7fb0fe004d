import { type Match, createMatcher, longestMatches } from '#server/language/matcher.ts';
import type { Passage } from '#server/language/passage.ts';
import { PRODUCT_NAMES, type ProductName } from '#server/lexicon/products.ts';

const match = createMatcher(
  PRODUCT_NAMES.map((name) => [name.text, name] as const),
  { typosFrom: 7 },
);

/** Several rules ask about the same passage. */
const known = new WeakMap<Passage, Match<ProductName>[]>();

/** The medicines and supplements that a text names, one for each place. */
export function findProducts(passage: Passage): Match<ProductName>[] {
  const found =
    known.get(passage) ??
    longestMatches(match(passage)).filter(({ from }, at, all) => from !== all[at - 1]?.from);
  known.set(passage, found);
  return found;
}
