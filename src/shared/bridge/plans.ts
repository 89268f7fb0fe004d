import { z } from 'zod';
import { CatalogMetric } from '../metrics.ts';
import { MetricTargets, Plan, PlanData, PlanDraft } from '../plans.ts';
import { LongText } from '../validation.ts';
import { ById, Nothing, call } from './call.ts';

export const plans = {
  /** Newest first, without canceled and deleted plans. */
  list: call(Nothing, z.array(Plan)),
  /** The id comes from a route, so any text is accepted. Null when it names no plan. */
  get: call(z.object({ id: z.string() }), Plan.nullable()),
  create: call(PlanDraft, Plan),
  update: call(ById.extend({ data: PlanData.partial() }), Plan),
  setMetrics: call(ById.extend({ metrics: MetricTargets }), Plan),
  activate: call(ById, Nothing),
  complete: call(ById.extend({ note: LongText }), Plan),
  cancel: call(ById, Nothing),
  metricCatalog: call(Nothing, z.array(CatalogMetric)),
};
