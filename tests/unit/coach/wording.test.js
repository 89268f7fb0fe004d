import { expect, it } from 'vitest';
import { savedSentence } from '#server/coach/wording.ts';
import { hear } from '../understand/outline.js';

it.each([
  ['I have Lyme disease and high cholesterol', 'I saved Lyme disease and high cholesterol.'],
  ['I am allergic to Bactrim', 'I saved your allergy to Bactrim.'],
  ['I am allergic to bee stings', 'I saved your allergy to bee stings.'],
])('says what it saved of "%s"', (statement, sentence) => {
  expect(savedSentence(hear(statement).save)).toBe(sentence);
});
