import { conversationOf, ownWords, paragraphs } from '../messages.ts';
import { answerQueries } from '../questions/answer.ts';
import { openRecords } from '../questions/days.ts';
import { findQuestions, sentencesOf } from '../questions/find-question.ts';
import { addsUp } from '../questions/subjects.ts';
import { toQueries } from '../questions/to-queries.ts';
import type { Skill, SkillInput } from './skill.ts';

const REMEMBERED_MESSAGES = 12;
const NOT_A_VERDICT =
  'What is right for you depends on your history, so your clinician is the best judge of that.';

/** What the person wrote before this message, newest first. */
async function earlierMessages({ db, userId }: SkillInput) {
  const messages = await conversationOf(db, userId).page({ limit: REMEMBERED_MESSAGES });
  return messages
    .filter(({ role }) => role === 'user')
    .slice(1)
    .map(ownWords);
}

/** "What was my average sleep last week?" */
export const dataQuestionSkill: Skill = async (input) => {
  const records = await openRecords(input);
  const questions = findQuestions(input.text, await earlierMessages(input), records);
  if (questions.length === 0) return undefined;
  const queries = questions.flatMap(
    (question) => (question.unexplained.length === 0 && toQueries(question, records.today)) || [],
  );
  if (queries.length === 0) return { text: '', isUnparsed: true };

  const { text, evidence } = await answerQueries(records, queries);
  const wantsOpinion = questions.some((question) => question.wantsOpinion);
  const isClinical = queries.some(({ subject }) => 'measure' in subject && !addsUp(subject.measure));
  const isPartial = questions.some(({ unexplained }) => unexplained.length > 0);
  const saysMore =
    sentencesOf(input.text).filter((sentence) => sentence.split(' ').length > 2).length > questions.length;
  return {
    text: paragraphs(
      text,
      wantsOpinion && isClinical && evidence.length > 0 && NOT_A_VERDICT,
      isPartial && 'I could not work out your other question. Try asking it by itself.',
    ),
    evidence,
    invitesCoach:
      saysMore ||
      questions.some(({ hasAside }) => hasAside) ||
      wantsOpinion ||
      (evidence.length > 0 && queries.some(({ versus }) => versus)),
  };
};
