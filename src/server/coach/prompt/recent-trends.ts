import { dailyValues } from '#server/metrics/daily-values.ts';
import { addDays, localDate } from '#shared/dates.ts';
import { METRICS, type MetricName } from '#shared/metrics.ts';
import { type Units, formatMetric } from '#shared/units.ts';
import type { Occasion } from '../changes.ts';

const WATCHED: MetricName[] = [
  'sleep_minutes',
  'steps',
  'resting_heart_rate',
  'systolic',
  'diastolic',
  'weight',
  'glucose',
];
const MIN_DAYS = 3;

const mean = (days: { value: number }[]) => days.reduce((sum, { value }) => sum + value, 0) / days.length;

/** The last seven whole days against the four weeks before. Today is left out, so the lines hold all day. */
export async function recentTrends(
  { db, userId, now, timeZone }: Occasion,
  units?: Units,
): Promise<string[]> {
  const yesterday = addDays(localDate(now, timeZone), -1);
  const weekStart = addDays(yesterday, -6);
  const lines = [];
  for (const metric of WATCHED) {
    const days = await dailyValues(db, userId, metric, { from: addDays(weekStart, -28), to: yesterday });
    const { week = [], before = [] } = Object.groupBy(days, ({ date }) =>
      date >= weekStart ? 'week' : 'before',
    );
    if (week.length < MIN_DAYS) continue;
    const show = (values: typeof days) => formatMetric(metric, mean(values), units);
    const direction =
      show(week) === show(before) ? 'steady at' : mean(week) > mean(before) ? 'up from' : 'down from';
    const comparison = before.length < MIN_DAYS ? '' : `, ${direction} ${show(before)}`;
    lines.push(`${METRICS[metric].label} ${show(week)}${comparison}`);
  }
  return lines;
}
