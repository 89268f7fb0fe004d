import { z } from 'zod';
import type { Handlers, Topic } from '#shared/bridge/contract.ts';
import { systemTimeZone } from '#shared/dates.ts';
import { JournalAnswer } from '#shared/journal.ts';
import {
  PressureSummary,
  ReadingOutcome,
  ReadingPage,
  TargetHistory,
  TodaySummary,
  Trends,
} from '#shared/trends.ts';
import { Workout } from '#shared/workouts.ts';
import { changing } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';

/** Whatever shows a measurement, or rests on one. Trends are part of `health`. */
export const MEASUREMENT_TOPICS: Topic[] = ['health', 'flags', 'plans', 'home'];

export function address(path: string, query: Record<string, string | number | undefined> = {}) {
  const search = new URLSearchParams({ time_zone: systemTimeZone() });
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, String(value));
  return `/api/v1${path}?${search.toString()}`;
}

export const trendHandlers = ({ api }: Services): Handlers['trends'] => ({
  list: (query) => api.json('GET', address('/trends', query), Trends),
  today: () => api.json('GET', address('/trends/today'), TodaySummary),
  pressure: (dates) => api.json('GET', address('/trends/pressure', dates), PressureSummary),
  workouts: (dates) => api.json('GET', address('/workouts', dates), z.array(Workout)),
  journal: (dates) => api.json('GET', address('/trends/journal', dates), z.array(JournalAnswer)),
  plan: ({ id }) => api.json('GET', address(`/trends/plans/${id}`), z.array(TargetHistory.nullable())),
});

export const readingHandlers = ({ api }: Services): Handlers['readings'] => ({
  list: (query) => api.json('GET', address('/readings', query), ReadingPage),
  save: changing(MEASUREMENT_TOPICS, ({ id, ...reading }) =>
    id
      ? api.json('PUT', address(`/readings/${id}`), ReadingOutcome, reading)
      : api.json('POST', address('/readings'), ReadingOutcome, reading),
  ),
  remove: changing(MEASUREMENT_TOPICS, ({ id }) => api.send('DELETE', address(`/readings/${id}`))),
});
