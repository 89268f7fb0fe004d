import { z } from 'zod';
import { JournalAnswer } from '../journal.ts';
import {
  Dates,
  HandReading,
  PressureSummary,
  ReadingOutcome,
  ReadingPage,
  ReadingQuery,
  TargetHistory,
  TodaySummary,
  TrendQuery,
  Trends,
} from '../trends.ts';
import { Workout } from '../workouts.ts';
import { ById, Nothing, call } from './call.ts';

export const trends = {
  list: call(TrendQuery, Trends),
  today: call(Nothing, TodaySummary),
  pressure: call(Dates, PressureSummary),
  /** Oldest first. */
  workouts: call(Dates, z.array(Workout)),
  /** Oldest first. */
  journal: call(Dates.partial(), z.array(JournalAnswer)),
  /** One entry for each of the plan's targets. */
  plan: call(ById, z.array(TargetHistory.nullable())),
};

const ReadingId = z.string().regex(/^[\w-]{1,100}$/);

export const readings = {
  list: call(ReadingQuery, ReadingPage),
  /** With an id it corrects that reading. */
  save: call(HandReading.extend({ id: ReadingId.optional() }), ReadingOutcome),
  remove: call(z.object({ id: ReadingId }), Nothing),
};
