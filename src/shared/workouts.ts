import { z } from 'zod';
import { CalendarDate, Instant } from './validation.ts';

export const Workout = z.object({
  started_at: Instant,
  /** In lower case, such as "running" or "strength training". */
  type: z.string(),
  duration_seconds: z.number(),
  distance_meters: z.number().nullable(),
  energy_kcal: z.number().nullable(),
  average_heart_rate: z.number().nullable(),
  /** The day and the UTC offset where it began. */
  date: CalendarDate,
  utc_offset_minutes: z.number(),
  source: z.string(),
});
export type Workout = z.infer<typeof Workout>;
