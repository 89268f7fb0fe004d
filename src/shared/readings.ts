import { z } from 'zod';
import { METRICS, MetricName, formatQuantity } from './metrics.ts';
import { Instant } from './validation.ts';

/** A value in the unit the person gave it. */
export const Measurement = z.object({ metric: MetricName, value: z.number(), unit: z.string().max(20) });
export type Measurement = z.infer<typeof Measurement>;

/** One act of measuring. Blood pressure is one reading with two values. */
export const Reading = z.object({
  values: z.array(Measurement).min(1).max(3),
  measured_at: Instant,
  tag: z.enum(['fasting', 'after_meal', 'exercise', 'wrist']).optional(),
});
export type Reading = z.infer<typeof Reading>;

export function describeReading({ values }: Pick<Reading, 'values'>): { title: string; text: string } {
  const quantity = ({ value, unit }: Measurement) => formatQuantity(value, unit);
  const [systolic, diastolic, pulse] = (['systolic', 'diastolic', 'heart_rate'] as const).map((name) =>
    values.find(({ metric }) => metric === name),
  );
  if (systolic && diastolic) {
    const pressure = `${systolic.value}/${quantity(diastolic)}`;
    return { title: 'Blood pressure', text: pulse ? `${pressure}, pulse ${quantity(pulse)}` : pressure };
  }
  return {
    title: values.map(({ metric }) => METRICS[metric].label).join(', '),
    text: values.map(quantity).join(', '),
  };
}
