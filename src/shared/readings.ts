import { z } from 'zod';
import { METRICS, MetricName, formatQuantity } from './metrics.ts';
import { Instant } from './validation.ts';

/** A value in the unit the person gave it. */
export const Measurement = z.object({ metric: MetricName, value: z.number(), unit: z.string().max(20) });
export type Measurement = z.infer<typeof Measurement>;

/** The tag of a workout that the person told. */
export const Sport = z.enum([
  'running',
  'walking',
  'cycling',
  'swimming',
  'hiking',
  'rowing',
  'yoga',
  'strength training',
  'workout',
]);
export type Sport = z.infer<typeof Sport>;

/** One act of measuring. Blood pressure is one reading with two values. */
export const Reading = z.object({
  values: z.array(Measurement).min(1).max(3),
  measured_at: Instant,
  tag: z.enum(['fasting', 'after_meal', 'exercise', 'wrist', ...Sport.options]).optional(),
});
export type Reading = z.infer<typeof Reading>;

export const SPORT_TITLES: Record<Sport, string> = {
  running: 'Run',
  walking: 'Walk',
  cycling: 'Ride',
  swimming: 'Swim',
  hiking: 'Hike',
  rowing: 'Row',
  yoga: 'Yoga session',
  'strength training': 'Strength workout',
  workout: 'Workout',
};

export function describeReading({ values, tag }: Pick<Reading, 'values' | 'tag'>): {
  title: string;
  text: string;
} {
  const quantity = ({ metric, value, unit }: Measurement) =>
    metric === 'mood' ? `${value} out of 10` : formatQuantity(value, unit);
  const sport = Sport.safeParse(tag).data;
  if (sport) {
    const distanceFirst = values.toSorted((a, b) => a.metric.localeCompare(b.metric));
    return { title: SPORT_TITLES[sport], text: distanceFirst.map(quantity).join(' in ') };
  }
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
