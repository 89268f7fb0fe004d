import { narrows } from './fillers.ts';
import { periodBefore } from './periods.ts';
import { type Question, type Setting, asksForData, readQuestion } from './read-question.ts';

const LONGEST_QUESTION = 300;
const MOST_SENTENCES = 12;
const FOLLOW_UP = /^((ok|okay|thanks|so|now) )*(and|(what|how) about)\b/;

/** "And last month?" takes whatever it leaves out from the question before it. */
function continued(question: Question, earlier: Question): Question {
  const either = <Key extends 'topics' | 'statistics' | 'periods' | 'weekdays'>(key: Key) =>
    question[key].length > 0 ? question[key] : earlier[key];
  const [period] = earlier.periods;
  const before = question.compares === 'before' && period && periodBefore(period);
  if (before) return { ...earlier, periods: [{ ...before, night: period.night }] };
  const hasNewDays = question.periods.length + question.weekdays.length > 0;
  return {
    ...question,
    words: question.topics.length > 0 ? question.words : `${earlier.words} ${question.words}`,
    topics: either('topics'),
    statistics: either('statistics'),
    periods: either('periods'),
    weekdays: either('weekdays'),
    units: question.units.length > 0 ? question.units : earlier.units,
    condition: question.condition ?? (question.topics.length > 0 ? undefined : earlier.condition),
    compares: question.compares ?? (hasNewDays ? undefined : earlier.compares),
  };
}

const namesAnything = ({ topics, statistics, periods, weekdays, units, compares }: Question) =>
  compares !== undefined || [topics, statistics, periods, weekdays, units].some((parts) => parts.length > 0);

/** Reads a sentence, leaving out an opening or a clause that has no bearing on the figure: "Just being nosy, ...". */
function readWithoutAsides(sentence: string, setting: Setting): Question {
  const whole = readQuestion(sentence, setting);
  if (whole.unexplained.length === 0 || whole.topics.length === 0) return whole;
  const bearing = sentence
    .split(/[,:;—()]\s| - |\.\.\.|(?=\b(?:how|what)(?:['’]?s)?\b)/i)
    .filter((clause) => {
      const part = readQuestion(clause, setting);
      return (
        namesAnything(part) ||
        part.unexplained.length === 0 ||
        part.unexplained.some((word) => narrows(word, part.words))
      );
    });
  const core = readQuestion(bearing.join(' '), setting);
  return core.unexplained.length === 0 &&
    (/\b(how|what)\b/.test(core.words) || core.statistics.length > 0) &&
    !core.words.startsWith('i ')
    ? { ...core, hasAside: true }
    : whole;
}

export const sentencesOf = (text: string) =>
  text
    .split(/(?<=[?!\n]|(?<!\b(?:vs|avg|approx|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec))\.)\s+/i)
    .filter((sentence) => /\p{L}/u.test(sentence) && sentence.length <= LONGEST_QUESTION)
    .slice(-MOST_SENTENCES);

/**
 * The questions about the person's data in a message. `earlier` holds the messages that led up to it,
 * newest first, for as long as each was answered with a figure.
 */
export function findQuestions(text: string, earlier: string[], setting: Setting): Question[] {
  const found: Question[] = [];
  for (const sentence of sentencesOf(text)) {
    const question = readWithoutAsides(sentence, setting);
    const { words, unexplained } = question;
    const isFollowUp =
      FOLLOW_UP.test(words) && !/\bi\b/.test(words) && namesAnything(question) && unexplained.length === 0;
    const [last, ...older] = earlier;
    const before = isFollowUp
      ? (found.at(-1) ?? (last && findQuestions(last, older, setting).at(-1)))
      : undefined;
    if (before) found.push(continued(question, before));
    else if (asksForData(sentence, question)) found.push(question);
  }
  return found;
}
