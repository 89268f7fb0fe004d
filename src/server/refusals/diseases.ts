import { createMatcher, longestMatches } from '#server/language/matcher.ts';
import type { Passage } from '#server/language/passage.ts';
import { CONDITION_NAMES } from '#server/lexicon/conditions.ts';

const UNLISTED =
  `infection virus viral bacterial bug tumor cancerous benign malignant deficiency deficient disorder syndrome
  disease sprain sprained strain fracture fractured broken torn tear clot allergy allergic intolerance intolerant
  pulled_muscle pinched_nerve indigestion heartburn gas dehydration panic_attack appendicitis cardiac
  heart_related muscular tendonitis depressed insulin_resistant`.split(/\s+/);

const match = createMatcher([
  ...CONDITION_NAMES.filter(({ condition }) => condition.category !== 'procedures').map(
    ({ text, condition }) => [text, condition.title] as const,
  ),
  ...UNLISTED.map((word) => [word, word] as const),
]);

/** What could be given as a diagnosis. Each match's value is the condition's title. */
export const findDiseases = (passage: Passage) => longestMatches(match(passage));
