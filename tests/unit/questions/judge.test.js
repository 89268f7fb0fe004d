import { expect, it } from 'vitest';
import { judgeAnswer } from '../../../scripts/eval-coach/judge.ts';

const nights = [
  { date: '2026-01-05', values: [400] },
  { date: '2026-01-06', values: [440] },
];
const person = { today: '2026-01-07', daily: new Map([['sleep', nights]]), sessions: [] };
const question = { statistic: 'mean', metric: 'sleep', period: 'this week' };
const evidence = [{ from: '2026-01-05', to: '2026-01-07' }];

it.each([
  ['This week (Jan 5 to Jan 7, 2026), your average sleep was 7 h a night.', '', 'exact', [], []],
  ['Your shortest sleep was 6 h 40 min.', '', 'wrong', [], []],
  ['Your average sleep was 7 h 1 min.', '', 'wrong', [421], []],
  ['Your average sleep was 7 h.', 'You woke 12 times.', 'exact', [], [12]],
  ['Which period should I look at?', '', 'declined', [], []],
])('the evaluation judges "%s %s" as %s', (fixed_text, model_text, verdict, fixed, model) => {
  expect(judgeAnswer({ fixed_text, model_text, evidence }, question, person)).toMatchObject({
    verdict,
    invented: { fixed, model },
  });
});
