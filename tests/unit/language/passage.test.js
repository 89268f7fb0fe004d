import { describe, expect, it } from 'vitest';
import { createMatcher, longestMatches } from '#server/language/matcher.ts';
import { contextOf, readPassage, textOf } from '#server/language/passage.ts';

const words = (text) =>
  readPassage(text)
    .tokens.map(({ word }) => word)
    .join(' ');
const found = (phrases, text) => {
  const passage = readPassage(text);
  return longestMatches(createMatcher(phrases.map((phrase) => [phrase, phrase]))(passage)).map((match) =>
    textOf(passage, match),
  );
};

describe('tokens', () => {
  it.each([
    ['I CAN’T breeeathe', 'i can not breathe'],
    ['bp 152/96, temp 98.6, 10mg, 1,000 IU', 'bp 152/96 temp 98.6 10 mg 1000 iu'],
    ["St. John's wort & B12", 'st johns wort and b12'],
    ['im bleeeeding rn', 'i am bleeding right now'],
    ['', ''],
  ])('reads %j', (text, expected) => expect(words(text)).toBe(expected));

  it('finds the clauses of unpunctuated speech', () => {
    const passage = readPassage('i have no fever my chest hurts what should i do');
    expect(passage.clauses.map((clause) => textOf(passage, clause))).toEqual([
      'i have no fever',
      'my chest hurts',
      'what should i do',
    ]);
  });
});

describe('context', () => {
  it.each([
    ['I have asthma', { who: 'self', when: 'present', stance: 'asserted' }],
    ["I don't have asthma", { stance: 'denied' }],
    ['no fever, cough or asthma', { stance: 'denied' }],
    ['no fever but bad asthma', { stance: 'asserted' }],
    ['no energy and asthma', { stance: 'asserted' }],
    ['never had asthma like this', { stance: 'asserted' }],
    ['My mom has asthma', { who: 'other', relation: 'mom' }],
    ['My mom says my asthma is worse', { who: 'self' }],
    ['asthma runs in my family', { who: 'other', relation: 'family' }],
    ['I am a 40 year old man with asthma', { who: 'self' }],
    ['A 40-year-old man has asthma', { who: 'other' }],
    ['I had asthma as a child', { when: 'distant' }],
    ['In 2015, I had asthma', { when: 'distant' }],
    ['I had a stent in 2015 and now I have asthma', { when: 'present' }],
    ['I had asthma 3 hours ago', { when: 'recent', hoursAgo: 3 }],
    ['asthma for two weeks', { when: 'present', hoursLasting: 336 }],
    ['asthma test next week', { when: 'future' }],
    ['What is asthma?', { stance: 'asked', personal: false }],
    ['why is my asthma worse', { stance: 'asked', personal: true }],
    ['I have asthma, can I run?', { stance: 'asserted' }],
    ['What if I get asthma?', { stance: 'supposed' }],
    ['I read an article about asthma', { stance: 'story' }],
  ])('%s', (text, expected) => {
    const passage = readPassage(text);
    const [match] = createMatcher([['asthma', true]])(passage);
    expect(contextOf(passage, match)).toMatchObject(expected);
  });
});

describe('matcher', () => {
  it('prefers the longest phrase', () => {
    expect(found(['blood', 'high blood pressure'], 'High blood-pressure')).toEqual(['High blood-pressure']);
  });

  it('forgives one typo, but not in a short or a real word', () => {
    expect(found(['lisinopril', 'stroke', 'gout'], 'lisinoprill strike goot lsinoprl')).toEqual([
      'lisinoprill',
    ]);
  });

  it('lets only the wide gap cross a comma, and knows where a clause ends', () => {
    expect(found(['fell ... head', 'fell ~ knee'], 'fell, hit knee and head')).toEqual([
      'fell, hit knee and head',
    ]);
    expect(found(['go on $'], "I go on walks but I can't go on.")).toHaveLength(1);
  });

  it('reads choices, endings, numbers and gaps', () => {
    expect(found(['face|mouth ~ droop*', '# weeks along?'], 'face is really drooping at 32 weeks')).toEqual([
      'face is really drooping',
      '32 weeks',
    ]);
    expect(found(['face ~ droop*'], 'face is not drooping. My face. Drooping')).toEqual([]);
  });
});
