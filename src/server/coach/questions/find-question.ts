import { type Question, type Setting, asksForData, readQuestion } from './read-question.ts';

const LONGEST_QUESTION = 300;
const MOST_SENTENCES = 12;
const FOLLOW_UP = /^((ok|okay|thanks|so|now) )*(and|(what|how) about)\b/;

/** "And last month?" takes whatever it leaves out from the question before it. */
function continued(question: Question, earlier: Question): Question {
  const either = <Key extends 'topics' | 'statistics' | 'periods' | 'weekdays'>(key: Key) =>
    question[key].length > 0 ? question[key] : earlier[key];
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
    const question = readQuestion(sentence, setting);
    const { words, topics, statistics, periods, weekdays, unexplained } = question;
    const saysSomething = topics.length + statistics.length + periods.length + weekdays.length > 0;
    const isFollowUp =
      FOLLOW_UP.test(words) && !/\bi\b/.test(words) && saysSomething && unexplained.length === 0;
    const [last, ...older] = earlier;
    const before = isFollowUp
      ? (found.at(-1) ?? (last && findQuestions(last, older, setting).at(-1)))
      : undefined;
    if (before) found.push(continued(question, before));
    else if (asksForData(sentence, question)) found.push(question);
  }
  return found;
}
