import type { Db } from '#server/storage/schema.ts';
import type { MetricName } from '#shared/metrics.ts';

/** Both ends are included. */
export interface Period {
  from?: string;
  to?: string;
}

const daysOf = (db: Db, userId: string, metric: MetricName) =>
  db
    .selectFrom('daily_values')
    .select(['date', 'value', 'source'])
    .where('user_id', '=', userId)
    .where('metric', '=', metric);

function daysIn(db: Db, userId: string, metric: MetricName, { from, to }: Period) {
  let days = daysOf(db, userId, metric);
  if (from) days = days.where('date', '>=', from);
  if (to) days = days.where('date', '<=', to);
  return days.orderBy('date');
}

/** In the stored unit, oldest first. A day without data is absent, never zero. */
export const dailyValues = (db: Db, userId: string, metric: MetricName, period: Period) =>
  daysIn(db, userId, metric, period).execute();

/** A row for each device and day. Devices measure differently, so a baseline should keep to one. */
export async function dailyValuesBySource(db: Db, userId: string, metric: MetricName, period: Period) {
  const days = await daysIn(db, userId, metric, period).select('by_source').execute();
  return days.flatMap(
    ({ by_source, ...day }) => by_source?.map((own) => ({ date: day.date, ...own })) ?? day,
  );
}

export const latestDailyValue = (db: Db, userId: string, metric: MetricName) =>
  daysOf(db, userId, metric).orderBy('date', 'desc').limit(1).executeTakeFirst();
