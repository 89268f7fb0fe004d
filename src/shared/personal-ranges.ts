import { z } from 'zod';
import type { MetricName } from './metrics.ts';

export const RANGE_METRICS = [
  'systolic',
  'diastolic',
  'resting_heart_rate',
  'spo2',
  'respiratory_rate',
  'temperature',
  'glucose',
  'a1c',
] as const satisfies MetricName[];
export const RangeMetric = z.enum(RANGE_METRICS);
export type RangeMetric = z.infer<typeof RangeMetric>;

/** Limits a clinician gave the person, inclusive, in the unit given. A side left out keeps Hale's own rule. */
export const PersonalRange = z
  .object({ low: z.number().optional(), high: z.number().optional(), unit: z.string().max(20) })
  .refine(
    ({ low, high }) => low !== undefined || high !== undefined,
    'Give a lower limit, an upper limit or both',
  )
  .refine(
    ({ low = -Infinity, high = Infinity }) => low < high,
    'The lower limit must be below the upper limit',
  );
export type PersonalRange = z.infer<typeof PersonalRange>;

/** They replace the yellow rules of their metric. Red rules always apply. */
export const PersonalRanges = z.partialRecord(RangeMetric, PersonalRange);
export type PersonalRanges = z.infer<typeof PersonalRanges>;
