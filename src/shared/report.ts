import { z } from 'zod';
import { MetricName } from './metrics.ts';
import { Adherence } from './reminders.ts';
import { Dates, Step, daysBetween } from './trends.ts';
import { CalendarDate } from './validation.ts';

const LONGEST_YEARS = 10;
export const REPORT_PAGE = '/main/data/report';
export const MAX_QUESTIONS_LENGTH = 2000;

export function problemWithPeriod({ from, to }: Dates): string | undefined {
  if (from > to) return 'The start cannot be after the end';
  if (from < '1900' || daysBetween(from, to) > LONGEST_YEARS * 366)
    return `Choose ${LONGEST_YEARS} years or less`;
  return undefined;
}

export const LimitedDates = Dates.superRefine((dates, context) => {
  const message = problemWithPeriod(dates);
  if (message) context.addIssue({ code: 'custom', message });
});

/** What the person wants to ask, a question to a line. */
export const Questions = z.object({ text: z.string().max(MAX_QUESTIONS_LENGTH) });

const Entry = z.object({ title: z.string(), detail: z.string() });
export type ReportEntry = z.infer<typeof Entry>;

const Medicine = z.object({
  title: z.string(),
  dose: z.string(),
  reason: z.string(),
  /** Null without a reminder that was due in the period. */
  adherence: Adherence.nullable(),
  /** The day it was taken off the list. */
  removed_on: CalendarDate.optional(),
});
export type ReportMedicine = z.infer<typeof Medicine>;

const ReportFlag = z.object({
  urgent: z.boolean(),
  description: z.string(),
  /** The day it was last seen. */
  date: z.string(),
  occurrences: z.number(),
});
export type ReportFlag = z.infer<typeof ReportFlag>;

/** Figures are text without their `unit`, and points are in that unit. */
const Vital = z.object({
  metric: MetricName,
  unit: z.string(),
  average: z.string(),
  lowest: z.string(),
  highest: z.string(),
  latest: z.string(),
  latest_on: CalendarDate,
  /** What the figures rest on, such as "42 readings". */
  basis: z.string(),
  note: z.string().optional(),
  step: Step,
  points: z.array(z.object({ date: CalendarDate, value: z.number(), paired: z.number().optional() })),
});
export type Vital = z.infer<typeof Vital>;

const LabResult = z.object({ value: z.string(), date: CalendarDate });

export const Report = z.object({
  name: z.string(),
  birth: z.object({ date: CalendarDate, age: z.number() }).nullable(),
  period: Dates,
  prepared_on: CalendarDate,
  allergies: z.array(Entry),
  conditions: z.array(Entry),
  procedures: z.array(Entry),
  health_events: z.array(Entry),
  family_history: z.array(Entry),
  medications: z.array(Medicine),
  supplements: z.array(Medicine),
  /** Taken off the list since the period began. */
  removed: z.array(Medicine),
  open_flags: z.array(ReportFlag),
  /** Red flags of the period that the person has since reviewed. */
  reviewed_flags: z.array(ReportFlag),
  /** The most telling first. */
  vitals: z.array(Vital),
  /** The latest up to the period's end, however old. */
  labs: z.array(z.object({ metric: MetricName, latest: LabResult, previous: LabResult.optional() })),
  plans: z.array(
    z.object({
      title: z.string(),
      completed: z.boolean(),
      targets: z.array(z.object({ text: z.string(), days_met: z.number(), days_with_data: z.number() })),
    }),
  ),
});
export type Report = z.infer<typeof Report>;
