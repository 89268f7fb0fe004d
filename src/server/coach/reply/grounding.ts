import { claimsIn, possessionsIn } from './claims.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { claimsToAct } from './false-saves.ts';
import { personalFigures } from './figures.ts';
import { SUPPOSES } from './hedges.ts';
import { pattern } from './patterns.ts';
import { Supplied } from './supplied.ts';
import { DIRECTIONS, VERDICT, topicsOf } from './topics.ts';
import { PARTICULAR, isPlain } from './vocabulary.ts';
import type { Claim } from './you-claims.ts';

/** A claim in the present tense is often a figure of speech. With one of these in it, it reports a habit or a fact. */
const REPORTS =
  pattern(String.raw`\d+, always, constantly, usually, normally, typically, rarely, seldom, tend, every (?:\w+day|night|morning|evening|time|run|rep|meal), than you used, each (?:night|morning|evening), nightly, are on,
  suffer, weigh, average, work as, live (?:with|in|alone), skip, hate, own, inject, keep \w+ing, are an? \w+(?:er|or|ist), are (?:still )?recovering`);

/** Everybody has a blood pressure, though the lexicon reads it as a condition. */
const BODY_NOT_ILLNESS = /\b(?:blood pressure|thyroid|cholesterol)\b(?! (?:condition|problem|issue))/;
/** "Your sleep looks poor": the thing, and what is said of it. */
const JUDGES =
  /(?:^(?:\w+ |seeing as )?|\b(?:sign|means|shows|news|see|suggests|says) (?:that )?)your (?!(?:\S+ )?(?:body|brain|mind|best|goals?|mission|task|job|orders|next|first)\b)((?:\S+ ){1,4})(?:is|are|looks?|seems?|remains?|stays?|tends?|runs|sits)\b(?! (?:an?|the|your|worth)\b)(.*)/;

/**
 * Checks a model's sentences against what it was given: facts from code and the person's own words.
 * Untrue things are endless, so a report about the person passes only if each word of it was supplied or says nothing.
 * The check returns why a sentence may not be shown, or nothing.
 */
export function createGroundingCheck(lines: string[]) {
  const supplied = new Supplied(lines);
  const isKnown = (word: string) => /^\d/.test(word) || isPlain(word) || supplied.hasWord(word);

  /** It names no medicine, condition or circumstance but their own. */
  const isTheirs = (words: string) =>
    supplied.hasNames(words.replace(BODY_NOT_ILLNESS, '')) &&
    (words.match(PARTICULAR) ?? []).every((found) =>
      found.split(' ').every((word) => supplied.hasWord(word) || word === 'the'),
    );

  function isSupplied({ words, isLiteral }: Claim) {
    // A claim's first word is no "bad" or "low" that describes a possession.
    if (!isTheirs(`- ${words}`)) return false;
    if (!isLiteral && !REPORTS.test(words)) return true;
    const judges = /\b(?:your|the)\b.* (?:was|were|been)\b/.test(words);
    return (
      words
        .replace(/\byour \S+/g, 'your')
        .trim()
        .split(' ')
        .every(isKnown) &&
      supplied.hasFigures(words) &&
      ((topicsOf(words).length === 0 && !/\byour\b/.test(words)) || supplied.bearsOut(words, { judges }))
    );
  }

  const ownsAll = (clause: Clause) =>
    possessionsIn(clause).every(
      (thing) =>
        isTheirs(thing) &&
        (clause.commands ||
          !/^(?:type )?\d/.test(thing) ||
          supplied.hasFigures(thing.split(' ').slice(0, 3).join(' '))),
    );

  function judgesThem({ words, asks }: Clause) {
    const [, subject = '', verdict = ''] = (asks || SUPPOSES.test(words) ? null : JUDGES.exec(words)) ?? [];
    const says = VERDICT.test(verdict) || DIRECTIONS.some((way) => way.test(verdict));
    return says && !supplied.bearsOut(subject + verdict, { judges: true });
  }

  return (sentence: string): string | undefined => {
    const clauses = clausesOf(sentence);
    if (clauses.some(claimsToAct)) return 'claims to have saved something';
    if (!personalFigures(clauses).every((phrase) => supplied.hasFigures(phrase)))
      return 'states a figure that it was not given';
    if (!clauses.every(ownsAll)) return 'gives the person something that they do not have';
    const claims = clauses.flatMap((clause, at) => claimsIn(clause, { isFirst: at === 0 }));
    return claims.every(isSupplied) && !clauses.some(judgesThem)
      ? undefined
      : 'states an event or trend that it was not given';
  };
}
