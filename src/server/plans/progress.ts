import { latestDailyValue } from '#server/metrics/daily-values.ts';
import type { Db } from '#server/storage/schema.ts';
import { METRICS, MetricName, fromStoredUnit, unitsOf } from '#shared/metrics.ts';
import type { Operator, Plan, PlanMetric } from '#shared/plans.ts';

const COMPARISONS: Record<Operator, (value: number, target: number) => boolean> = {
  lt: (value, target) => value < target,
  le: (value, target) => value <= target,
  gt: (value, target) => value > target,
  ge: (value, target) => value >= target,
  eq: (value, target) => value === target,
  ne: (value, target) => value !== target,
};

/** Values are compared as they are shown, so that 180 lb is still 180 lb after being stored in kilograms. */
const asShown = (value: number) => Math.round(value * 100) / 100;

/** Returns a function that sets a plan's targets beside the latest values. It looks each metric up once. */
export function progressReader(db: Db, userId: string) {
  const latestDays = new Map<MetricName, ReturnType<typeof latestDailyValue>>();

  async function measure(metric: PlanMetric): Promise<PlanMetric> {
    const name = MetricName.safeParse(metric.metric_name).data;
    if (!name) return metric;
    const named = { ...metric, display_name: METRICS[name].label };
    if (!latestDays.has(name)) latestDays.set(name, latestDailyValue(db, userId, name));
    const day = await latestDays.get(name);
    if (!day || !unitsOf(name).includes(metric.target_unit)) return named;

    const value = asShown(fromStoredUnit(name, day.value, metric.target_unit));
    return {
      ...named,
      latest_value: value,
      latest_unit: metric.target_unit,
      on_track: COMPARISONS[metric.operator](value, asShown(metric.target_value)),
      last_updated: day.date,
    };
  }

  return async (plan: Plan): Promise<Plan> => ({
    ...plan,
    metrics: await Promise.all(plan.metrics.map(measure)),
  });
}
