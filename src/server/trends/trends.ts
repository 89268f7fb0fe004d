import { latestDailyValue } from '#server/metrics/daily-values.ts';
import type { Db } from '#server/storage/schema.ts';
import { addDays } from '#shared/dates.ts';
import { METRIC_NAMES, type MetricName } from '#shared/metrics.ts';
import {
  type Day,
  type Latest,
  type Period,
  RANGE_DAYS,
  type Trend,
  type TrendQuery,
  type TrendRange,
  type Trends,
  daysBetween,
} from '#shared/trends.ts';
import { BASELINE_DAYS, baselineAt } from './baseline.ts';
import { loadDays } from './days.ts';
import { averageOf, toSeries } from './series.ts';

const CHARTED = METRIC_NAMES.filter((name) => name !== 'diastolic');
/** Results that come a few times a year say little in a single month. */
const LAB_RESULTS: MetricName[] = ['a1c', 'ldl', 'hdl', 'triglycerides', 'egfr'];

/** The newest day of each metric that has one. */
export async function latestOf(db: Db, userId: string, metrics: MetricName[]): Promise<Latest[]> {
  const found = [];
  for (const metric of metrics) {
    const to = (await latestDailyValue(db, userId, metric))?.date;
    const days = to ? await loadDays(db, userId, metric, { from: addDays(to, -BASELINE_DAYS), to }) : [];
    const day = days.at(-1);
    if (day) found.push({ ...day, metric, baseline: baselineAt(days, days.length - 1) });
  }
  return found;
}

function fittingRange(latest: Latest[], to: string): TrendRange {
  const ages = latest
    .filter(({ metric }) => !LAB_RESULTS.includes(metric))
    .map(({ date }) => daysBetween(date, to));
  return (['month', 'year'] as const).find((range) => Math.min(...ages) < RANGE_DAYS[range]) ?? 'all';
}

async function periodOf(
  db: Db,
  userId: string,
  latest: Latest[],
  range: TrendRange,
  to: string,
): Promise<Period> {
  if (range !== 'all') return { range, from: addDays(to, 1 - RANGE_DAYS[range]), to };
  let from = addDays(to, 1 - RANGE_DAYS.week);
  for (const { metric } of latest) {
    const days = db
      .selectFrom('daily_values')
      .select('date')
      .where('user_id', '=', userId)
      .where('metric', '=', metric);
    const first = await days.orderBy('date').limit(1).executeTakeFirstOrThrow();
    if (first.date < from) from = first.date;
  }
  return { range, from, to };
}

function summarize(days: Day[]): Trend['summary'] {
  if (days.length === 0) return null;
  return {
    days: days.length,
    average: averageOf(days),
    lowest: days.reduce((lowest, day) => (day.value <= lowest.value ? day : lowest)),
    highest: days.reduce((highest, day) => (day.value >= highest.value ? day : highest)),
  };
}

/** Every metric that has data, or only the one named. */
export async function readTrends(db: Db, userId: string, query: TrendQuery, today: string): Promise<Trends> {
  const newest = await latestOf(db, userId, query.metric ? [query.metric] : CHARTED);
  const to = query.to ?? today;
  const period = await periodOf(db, userId, newest, query.range ?? fittingRange(newest, to), to);
  const trends = [];
  for (const latest of newest) {
    const days = await loadDays(db, userId, latest.metric, {
      from: addDays(period.from, -BASELINE_DAYS),
      to,
    });
    const summary = summarize(days.filter(({ date }) => date >= period.from));
    trends.push({ ...toSeries(latest.metric, days, period), latest, summary });
  }
  return { period, trends };
}
