import type { Db } from '#server/storage/schema.ts';
import { METRICS, type MetricName } from '#shared/metrics.ts';

/** Recomputes one day from its samples. A day without samples has no row: it is absent, never zero. */
export async function updateDailyValue(db: Db, userId: string, metric: MetricName, date: string) {
  await db
    .deleteFrom('daily_values')
    .where('user_id', '=', userId)
    .where('metric', '=', metric)
    .where('date', '=', date)
    .execute();
  const samples = await db
    .selectFrom('samples')
    .select(['value', 'source'])
    .where('user_id', '=', userId)
    .where('metric', '=', metric)
    .where('local_date', '=', date)
    .orderBy('measured_at')
    .execute();
  const latest = samples.at(-1);
  if (!latest) return;

  const sum = samples.reduce((total, { value }) => total + value, 0);
  const value = { sum, mean: sum / samples.length, latest: latest.value }[METRICS[metric].daily];
  await db
    .insertInto('daily_values')
    .values({ user_id: userId, metric, date, value, source: latest.source })
    .execute();
}

const daysOf = (db: Db, userId: string, metric: MetricName) =>
  db
    .selectFrom('daily_values')
    .select(['date', 'value', 'source'])
    .where('user_id', '=', userId)
    .where('metric', '=', metric);

/** In the stored unit, oldest first. Both ends are included. */
export function dailyValues(
  db: Db,
  userId: string,
  metric: MetricName,
  { from, to }: { from?: string; to?: string },
) {
  let days = daysOf(db, userId, metric);
  if (from) days = days.where('date', '>=', from);
  if (to) days = days.where('date', '<=', to);
  return days.orderBy('date').execute();
}

export const latestDailyValue = (db: Db, userId: string, metric: MetricName) =>
  daysOf(db, userId, metric).orderBy('date', 'desc').limit(1).executeTakeFirst();
