import { z } from 'zod';
import { CalendarDate, LongText, Title } from './validation.ts';

export const Operator = z.enum(['lt', 'le', 'gt', 'ge', 'eq', 'ne']);
export type Operator = z.infer<typeof Operator>;

export const MetricTarget = z.object({
  metric_name: z.string().min(1).max(100),
  target_value: z.number(),
  target_unit: z.string().max(20),
  operator: Operator,
});
export type MetricTarget = z.infer<typeof MetricTarget>;

export const PlanData = z.looseObject({
  title: Title,
  description: LongText.nullish(),
  why: LongText.nullish(),
  what: LongText.nullish(),
  how: LongText.nullish(),
  when: LongText.nullish(),
  start_date: CalendarDate.nullish(),
  end_date: CalendarDate.nullish(),
  created_at: z.string().optional(),
});
export type PlanData = z.infer<typeof PlanData>;

export const PlanDraft = z.object({ data: PlanData, metrics: z.array(MetricTarget).max(20).default([]) });
export type PlanDraft = z.infer<typeof PlanDraft>;
