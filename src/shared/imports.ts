import { z } from 'zod';
import { MetricName } from './metrics.ts';
import { Provider } from './sources.ts';
import { CalendarDate, Id, Instant, ShortText } from './validation.ts';

/** One thing a file leaves open: what a column holds, its unit, or the order of day and month. */
export const ImportChoice = z.object({
  id: z.string(),
  label: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
  suggested: z.string().optional(),
  /** The column of the preview that it is about. */
  column: z.number().optional(),
});
export type ImportChoice = z.infer<typeof ImportChoice>;

export const ImportQuestion = z.object({
  /** Names the cause, and serves as the import's `error`. */
  message: z.string(),
  preview: z.object({ headings: z.array(z.string()), rows: z.array(z.array(z.string())) }).optional(),
  choices: z.array(ImportChoice),
});
export type ImportQuestion = z.infer<typeof ImportQuestion>;

/** The chosen option's `value`, by the choice's `id`. */
export const ImportAnswers = z.record(z.string().max(2000), ShortText);
export type ImportAnswers = z.infer<typeof ImportAnswers>;

export const ImportSummary = z.object({
  providers: z.array(Provider),
  /** Sleep counts under `sleep_minutes`, workouts under `workout_minutes`, blood pressure under `systolic`. */
  metrics: z.array(z.object({ metric: MetricName, added: z.number(), from: CalendarDate, to: CalendarDate })),
  skipped: z.array(z.object({ reason: z.string(), count: z.number() })),
  notes: z.array(z.string()),
});
export type ImportSummary = z.infer<typeof ImportSummary>;

export const ImportStatus = z.object({
  id: Id,
  status: z.enum(['running', 'done', 'failed', 'canceled']),
  /** From 0 to 1. */
  progress: z.number(),
  added: z.number(),
  duplicates: z.number(),
  skipped: z.number(),
  error: z.string().nullable(),
  file_name: z.string(),
  created_at: Instant,
  /** An import that was undone is `canceled`, and has this. */
  undone_at: Instant.nullable(),
  summary: ImportSummary.nullable(),
  /** An import that needs a choice has `failed`, and has this. Answering runs it again under the same id. */
  question: ImportQuestion.nullable(),
});
export type ImportStatus = z.infer<typeof ImportStatus>;
