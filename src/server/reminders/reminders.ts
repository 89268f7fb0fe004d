import { isDeepStrictEqual } from 'node:util';
import type { Context } from '#server/http/in-context.ts';
import { addDays } from '#shared/dates.ts';
import { HaleError } from '#shared/errors.ts';
import {
  ADHERENCE_DAYS,
  type Reminder,
  type ReminderChange,
  type ReminderTarget,
  type Schedule,
} from '#shared/reminders.ts';
import { adherenceOf, deleteAnswers, occurrencesOf } from './occurrences.ts';
import { endedAt, keyOf, nextSlot, slotAt } from './slots.ts';
import {
  type StoredReminder,
  assertCanRemind,
  currentReminders,
  findReminder,
  reminderRows,
} from './stored.ts';

async function describe(context: Context, reminder: StoredReminder): Promise<Reminder> {
  const { row, target, title, dose, stretches, current } = reminder;
  const today = slotAt(context).date;
  const recent = await occurrencesOf(context, reminder, {
    from: addDays(today, 1 - ADHERENCE_DAYS),
    to: today,
  });
  return {
    id: row.id,
    target,
    title,
    dose,
    times: current.times,
    days: current.days,
    paused: current.until !== undefined,
    since: (stretches[0] ?? current).after.slice(0, 10),
    today: recent.filter(({ date }) => date === today),
    next: nextSlot(stretches, context) ?? null,
    adherence: adherenceOf(recent),
  };
}

export async function listReminders(context: Context): Promise<Reminder[]> {
  const reminders = [];
  for (const reminder of await currentReminders(context)) reminders.push(await describe(context, reminder));
  return reminders;
}

/** It starts with its next time: what came earlier today was never asked about. */
export async function addReminder(
  context: Context,
  { target, ...schedule }: Schedule & { target: ReminderTarget },
) {
  await assertCanRemind(context, target);
  if ((await currentReminders(context)).some((other) => isDeepStrictEqual(other.target, target)))
    throw new HaleError('conflict', 'There is already a reminder for this. Change that one instead.');
  const stretches = [{ ...schedule, after: keyOf(slotAt(context)) }];
  const { id } = await reminderRows(context).add({ target, stretches }, { at: context.now.toISOString() });
  return describe(context, await findReminder(context, id));
}

/** Moving 8:00 to 9:00 must not ask again for a dose that was taken, so today's first times are passed over. */
async function startOfChange(context: Context, reminder: StoredReminder, times: string[]) {
  const now = slotAt(context);
  const { taken } = adherenceOf(await occurrencesOf(context, reminder, { from: now.date, to: now.date }));
  const covered = times.slice(0, taken).at(-1) ?? now.time;
  return keyOf({ ...now, time: covered > now.time ? covered : now.time });
}

export async function changeReminder(context: Context, id: string, change: ReminderChange) {
  const reminder = await findReminder(context, id);
  const { row, target, current } = reminder;
  const { times = current.times, days = current.days, paused = current.until !== undefined } = change;
  const now = slotAt(context);
  // A paused reminder keeps its schedule in a stretch that lasts no time.
  const span = paused
    ? { after: keyOf(now), until: keyOf(now) }
    : { after: await startOfChange(context, reminder, times) };
  const stretches = [...endedAt(reminder.stretches, now), { times, days, ...span }];
  await reminderRows(context).update(row, { data: { target, stretches } });
  return describe(context, await findReminder(context, id));
}

export async function removeReminder(context: Context, id: string) {
  await findReminder(context, id);
  await deleteAnswers(context, id).execute();
  await reminderRows(context).remove(id);
}
