import { readPassage } from '#server/language/passage.ts';
import { wordSet } from '#server/language/word-set.ts';
import { resolveConditions } from '#server/lexicon/conditions.ts';
import { findProducts } from '#server/lexicon/mentions.ts';

const WRITES =
  'saved|logged|recorded|added|noted|updated|stored|removed|deleted|archived|created|scheduled|booked|flagged|sent|set up|entered';
const WILL_WRITE =
  'save|log|record|add|note|update|store|remove|delete|create|schedule|book|flag|remind|notify|alert|contact|call|monitor|track';
const CLAIMS_A_WRITE = new RegExp(
  [
    String.raw`\b(i|we) (have |had )?(just |now |already |also |gone ahead and )*(${WRITES}|made a note|put (that|this|it))\b`,
    String.raw`\b(i|we) (will|am going to|shall) (also |now |go ahead and )*(${WILL_WRITE}|keep track|keep an eye|make a note|set (up )?a reminder)\b`,
    String.raw`\b(has|have|is|are|was|were) (now |all )?(been )?(successfully )?(saved|logged|recorded|added|updated|stored|archived|scheduled)\b`,
    String.raw`^(saved|logged|recorded|added)\b`,
  ].join('|'),
);

const DID =
  'walked|ran|slept|took|lost|gained|weighed|logged|averaged|burned|hit|reached|did|went|had|got|ate|drank|missed|skipped|completed|finished|managed|exercised|cycled|swam|worked|spent|covered|were|woke|trained|dropped|kept|nailed|crushed|mentioned|said|told';
const SAYS_WHAT_HAPPENED = new RegExp(
  String.raw`\byou (have |had )?(only |just |already |recently |also |really |usually )*(${DID}|been \w+ing|run|done|taken|average|weigh)\b|\byour (\w+ ){0,3}(yesterday|last (night|week|month)|this (morning|week|month))\b|\byour (recent|last|latest) `,
);
const STATES_A_VALUE =
  /\byour (\w+ ){1,5}?(is|are|was|were|has|have|had|of|sits|stands|came|shows?|reads?|averaged?|at)\b|\byou are (at|now|currently|down|up|\w+ing|\d)/;
const STATES_A_TREND =
  /\b(your (\w+ ){1,4}?(is|are|was|were|has|have|seems?|looks?|keeps?) (been |to be |\w+ly )*(improv|declin|drop|ris(e|ing)|fall|trend|increas|decreas|climb|worsen|go(ne|ing) (up|down)|get(ting)? (better|worse)|up\b|down\b|lower|higher|better|worse|stable|steady|consistent)|your (data|readings|numbers|logs?|records?|trends?) (shows?|suggests?|indicates?))/;
const STATES_HISTORY =
  /\b(your|you (have|had|take|are taking|are on|suffer from|were diagnosed with|live with))\b(.*)/;
/** Advice and questions claim nothing about the person. */
const SUPPOSES = /\b(if|when|whenever|once|after|before|until|unless|whether|suppose|imagine)\b/;

const COMMON = wordSet(
  'you your i the a an and or but of to in on at for with is are was were have has had been be it that this so as not do did just only very really great good well',
);

const wordsOf = (text: string) =>
  readPassage(text)
    .tokens.map(({ word }) => word)
    .join(' ');
const numbersIn = (words: string): string[] => words.match(/\d+(\.\d+)?/g) ?? [];
const stemsIn = (words: string) =>
  words.split(' ').flatMap((word) => (COMMON.has(word) || /\d/.test(word) ? [] : word.slice(0, 4)));

function namesIn(text: string): string[] {
  const products = findProducts(readPassage(text)).flatMap(({ value }) => value.product.ingredients);
  return [...products, ...resolveConditions(text).map(({ title }) => title)];
}

/**
 * Checks a model's sentences against what it was given: facts from code and the person's own words, one per line.
 * The check returns why a sentence may not be shown, or nothing.
 */
export function createGroundingCheck(supplied: string[]) {
  const lines = supplied.map(wordsOf).map((words) => ({ numbers: numbersIn(words), stems: stemsIn(words) }));
  const knownNames = new Set(supplied.flatMap(namesIn));

  return (sentence: string): string | undefined => {
    const words = wordsOf(sentence);
    if (CLAIMS_A_WRITE.test(words)) return 'claims to have saved something';

    const isQuestion =
      /^(what|how|when|where|which|why|who|do|does|did|have|has|are|is|can|could|would)\b/.test(words) &&
      /\?\W*$/.test(sentence);
    const claimOf = (pattern: RegExp) => {
      const match = pattern.exec(words);
      return match && !SUPPOSES.test(words.slice(0, match.index)) ? words.slice(match.index) : undefined;
    };
    const stems = stemsIn(words);
    const sharedWith = (line: (typeof lines)[number]) =>
      stems.filter((stem) => line.stems.includes(stem)).length;

    const event = claimOf(SAYS_WHAT_HAPPENED);
    const figures = numbersIn(event ?? claimOf(STATES_A_VALUE) ?? '');
    // A supplied number only counts beside a word from its own line, or a step count could pass as a pulse.
    if (
      figures.some((figure) => !lines.some((line) => line.numbers.includes(figure) && sharedWith(line) > 0))
    ) {
      return 'states a figure that it was not given';
    }
    if (!isQuestion && event && figures.length === 0 && !lines.some((line) => sharedWith(line) > 1)) {
      return 'states an event that it was not told of';
    }
    if (!isQuestion && claimOf(STATES_A_TREND)) return 'states a trend';

    const history = claimOf(STATES_HISTORY)?.split(' ').slice(0, 6).join(' ');
    if (!isQuestion && history && namesIn(history).some((name) => !knownNames.has(name))) {
      return 'gives the person a condition or medicine that they do not have';
    }
    return undefined;
  };
}
