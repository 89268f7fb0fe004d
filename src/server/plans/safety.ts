import { loadPerson } from '#server/flags/person.ts';
import { coachVoice } from '#server/flags/persona.ts';
import { recheckMedicines } from '#server/flags/recheck-medicines.ts';
import { latestDailyValue } from '#server/metrics/daily-values.ts';
import { refusePlan } from '#server/refusals/refuse-plan.ts';
import type { Db } from '#server/storage/schema.ts';
import type { UserStore } from '#server/storage/storage.ts';
import { localDate, systemTimeZone } from '#shared/dates.ts';
import type { PlanDraft } from '#shared/plans.ts';

/** Why this person cannot have this plan, if there is a reason. */
export async function refusalOf(db: Db, userId: string, plan: PlanDraft, now: Date) {
  const person = await loadPerson(db, userId, now);
  const { weightLossPaused } = await coachVoice(db, userId, { person, now });
  const latestWeightKg = (await latestDailyValue(db, userId, 'weight'))?.value;
  return refusePlan({
    plan,
    person,
    weightLossPaused,
    latestWeightKg,
    today: localDate(now, systemTimeZone()),
  });
}

/** A route's change to a plan, then the check of plans against medicines. A chat turn runs that check itself. */
export const changePlans = <Result>(store: UserStore, change: (db: Db, userId: string) => Promise<Result>) =>
  store.transaction(async (db) => {
    const result = await change(db, store.userId);
    await recheckMedicines(db, store.userId, new Date());
    return result;
  });
