import { HaleError } from '#shared/errors.ts';
import type { PlanDraft } from '#shared/plans.ts';
import { loadPerson } from '#server/flags/person.ts';
import { coachVoice } from '#server/flags/persona.ts';
import { latestDailyValue } from '#server/metrics/daily-values.ts';
import type { Db } from '#server/storage/schema.ts';
import { refusePlan } from './refuse-plan.ts';

/** Call before a plan is created or edited. Throws `refused`, with the nearest target that would do. */
export async function guardPlan(db: Db, userId: string, plan: PlanDraft, now: Date): Promise<void> {
  const person = await loadPerson(db, userId, now);
  const { weightLossPaused } = await coachVoice(db, userId, { person, now });
  const latestWeightKg = (await latestDailyValue(db, userId, 'weight'))?.value;
  const message = refusePlan({
    plan,
    person,
    latestWeightKg,
    weightLossPaused,
    today: now.toISOString().slice(0, 10),
  });
  if (message) throw new HaleError('refused', message);
}
