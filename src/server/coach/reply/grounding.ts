import { readPassage } from '#server/language/passage.ts';
import { resolveConditions } from '#server/lexicon/conditions.ts';
import { findProducts } from '#server/lexicon/mentions.ts';
import {
  CLAIMS_A_WRITE,
  COMMANDS,
  DESCRIBES_A_MEASURE,
  DIRECTIONS,
  GENERALIZES,
  HAS_IN_HISTORY,
  PAST_TIME,
  SAYS_WHAT_HAPPENED,
  SUPERLATIVE,
  SUPPOSES,
  TOPICS,
  VERDICT,
} from './claims.ts';

const ASKS =
  /^(?:(?:and|so|but|also) )?(?:what|how|when|where|which|why|who|do|does|did|have|has|are|is|was|were|can|could|would|will|want|any|ready)\b/;
/** The name must follow closely: "your doctor can check for diabetes" gives them no diabetes. */
const HISTORY_REACH = 5;

/** A statement, read the same way whether code, the person or the model made it. */
interface Statement {
  words: string;
  figures: string[];
  topics: RegExp[];
}

function read(text: string): Statement {
  const { tokens } = readPassage(text.replace(/^\s*(?:\d+[.)]|[-*])\s+/, ''));
  // "One" is far more often a pronoun than a figure.
  const words = tokens
    .map(({ word, value }) => (value === undefined || word === 'one' ? word : String(value)))
    .join(' ');
  const figures = words.match(/(?<![a-z]|type |stage |zone |omega )\b\d+(?:\.\d+)?/g) ?? [];
  return { words, figures, topics: TOPICS.filter((topic) => topic.test(words)) };
}

function namesIn(text: string): string[] {
  const products = findProducts(readPassage(text)).filter(({ value }) => !value.everyday);
  return [
    ...products.flatMap(({ value }) => value.product.ingredients),
    ...resolveConditions(text).flatMap(({ title, ids }) => ids.at(-1) ?? title),
  ];
}

/** Whether the words make the claim themselves, and do not only suppose it. */
function makes(claim: RegExp, words: string) {
  const match = claim.exec(words);
  return match !== null && !SUPPOSES.test(words.slice(0, match.index));
}

/**
 * Checks a model's sentences against what it was given: facts from code and the person's own words.
 * The check returns why a sentence may not be shown, or nothing.
 */
export function createGroundingCheck(supplied: string[]) {
  const facts = supplied.flatMap((line) => line.split(/;|(?<=[.!?])\s/)).map(read);
  const knownNames = new Set(supplied.flatMap(namesIn));

  /** A figure only counts for its own subject, or a step count could pass as a pulse. */
  const isSupplied = (figure: string, { topics }: Statement) =>
    facts.some(
      (fact) =>
        fact.figures.includes(figure) &&
        (topics.length === 0 ||
          fact.topics.length === 0 ||
          fact.topics.some((topic) => topics.includes(topic))),
    );

  /** Each subject must have been given, along with any direction, verdict or time that the sentence gives it. */
  function isBorneOut({ words, topics }: Statement, judges: boolean) {
    const marks = [...Object.values(DIRECTIONS).filter((way) => way.test(words))];
    const exact = [
      judges && VERDICT.exec(words)?.[0],
      SUPERLATIVE.exec(words)?.[0],
      PAST_TIME.exec(words)?.[0].replace(/.*\b(week|month)$/, '$1'),
    ].filter((mark) => typeof mark === 'string');
    const about = (topic: RegExp) => facts.filter((fact) => topic.test(fact.words));
    const bears = (fact: Statement) =>
      marks.every((way) => way.test(fact.words)) && exact.every((mark) => fact.words.includes(mark));
    return (
      topics.every((topic) => about(topic).length > 0) && topics.some((topic) => about(topic).some(bears))
    );
  }

  function checkPart(statement: Statement, isQuestion: boolean): string | undefined {
    const { words, figures, topics } = statement;
    const advises = COMMANDS.test(words) || GENERALIZES.test(words) || SUPPOSES.test(words);
    const describes =
      makes(DESCRIBES_A_MEASURE, words) &&
      !/\byour (?:\w+ )?(?:goal|target|mission|task|orders?|job|assignment|challenge|body|brain|doctor|prescriber|pharmacist|clinician)\b/.test(
        words,
      );
    const reports = makes(SAYS_WHAT_HAPPENED, words) || (makes(PAST_TIME, words) && !advises);

    const unsupplied = figures.some((figure) => !isSupplied(figure, statement));
    if (unsupplied && (reports || describes || !(advises || isQuestion || topics.length === 0))) {
      return 'states a figure that it was not given';
    }
    if (topics.length === 0 || (isQuestion && !/\byour \w+ ?\w* (?:yesterday|last|on \w+day)/.test(words)))
      return undefined;
    const subject = DESCRIBES_A_MEASURE.exec(words)?.[0] ?? '';
    const judges =
      describes &&
      (subject.startsWith('there') || topics.some((topic) => topic.test(subject))) &&
      (/\b(?:was|were|been)\b/.test(words) ||
        VERDICT.test(words) ||
        Object.values(DIRECTIONS).some((way) => way.test(words)));
    return (reports || judges || isQuestion) &&
      !isBorneOut(statement, judges || /\byour (?:readings|numbers|data)\b/.test(words))
      ? 'states an event or trend that it was not given'
      : undefined;
  }

  function givesNewHistory(words: string) {
    return [...words.matchAll(HAS_IN_HISTORY)].some(({ 0: opening, index }) => {
      if (SUPPOSES.test(words.slice(0, index))) return false;
      const following =
        words
          .slice(index + opening.length)
          .split(/ (?:can|may|to|for|about|if|risk|chance|odds|and|or|of)\b/)[0] ?? '';
      return namesIn(following.split(' ').slice(0, HISTORY_REACH).join(' ')).some(
        (name) => !knownNames.has(name),
      );
    });
  }

  return (sentence: string): string | undefined => {
    const whole = read(sentence);
    const isQuestion = /\?\W*$/.test(sentence);
    const asks = isQuestion && ASKS.test(whole.words);
    if (!asks && CLAIMS_A_WRITE.test(whole.words)) return 'claims to have saved something';
    if (!(asks && /^(?:do|have|are|did)\b/.test(whole.words)) && givesNewHistory(whole.words)) {
      return 'gives the person a condition or medicine that they do not have';
    }

    // Advice often follows a claim in one sentence, and its figures and subjects are not the claim's.
    const parts = sentence.split(
      /[,;:—–]\s*(?=(?:so|but|which|try|aim|maybe|let['’]s|how|what|would|could|can|do you|and (?:that|a|it|even|now))\b)|[;—]/i,
    );
    return parts
      .map((part) => read(part))
      .map((part) => checkPart(part, isQuestion && ASKS.test(part.words)))
      .find(Boolean);
  };
}
