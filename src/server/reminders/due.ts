import { z } from 'zod';
import type { Context } from '#server/http/in-context.ts';
import { dataField, objectsOf } from '#server/storage/objects.ts';
import { HOUR_MS, MINUTE_MS, addDays } from '#shared/dates.ts';
import type { DueReminder, DueReminders } from '#shared/reminders.ts';
import { occurrencesOf } from './occurrences.ts';
import { bySlot, dueAt, keyOf, nextSlot, slotAt } from './slots.ts';
import { type StoredReminder, currentReminders } from './stored.ts';

/** After this long a time is left to the history. */
const WAITS_MS = 12 * HOUR_MS;
const LATE_AFTER_MS = 15 * MINUTE_MS;
/** Several days' worth. A list, unlike a "notified until" mark, cannot be stranded in the future by a wrong clock. */
const REMEMBERED = 300;

const Announced = z.object({ keys: z.array(z.string()) });

/** Only a reminder's latest time waits for an answer, so a long absence brings no flood. */
async function waitingFor(context: Context, reminder: StoredReminder): Promise<DueReminder | undefined> {
  const today = slotAt(context).date;
  const recent = await occurrencesOf(context, reminder, { from: addDays(today, -1), to: today });
  const latest = recent
    .map((occurrence) => ({
      ...occurrence,
      age: context.now.getTime() - dueAt(occurrence, context.timeZone),
    }))
    .findLast(({ age }) => age >= 0);
  if (latest?.state !== 'unanswered' || latest.age >= WAITS_MS) return undefined;
  const { row, target, title } = reminder;
  return {
    id: row.id,
    target,
    title,
    date: latest.date,
    time: latest.time,
    late: latest.age > LATE_AFTER_MS,
  };
}

/** Each of a person's computers announces a time once. */
async function claim({ db, userId }: Context, device: string, waiting: DueReminder[]) {
  const notices = objectsOf(db, userId, 'reminder_notices');
  const row = await notices.select().where(dataField('device'), '=', device).executeTakeFirst();
  const known = Announced.safeParse(row?.object_data).data?.keys ?? [];
  const nameOf = (due: DueReminder) => `${due.id} ${keyOf(due)}`;
  const fresh = waiting.filter((due) => !known.includes(nameOf(due)));
  if (fresh.length > 0) {
    const data = { device, keys: [...known, ...fresh.map(nameOf)].slice(-REMEMBERED) };
    await (row ? notices.update(row, { data }) : notices.add(data));
  }
  return fresh;
}

/** Says what waits for an answer, and notes that the device has been told. */
export async function takeDue(context: Context, device: string): Promise<DueReminders> {
  const { now, timeZone } = context;
  const reminders = (await currentReminders(context)).filter(({ current }) => !current.until);
  const waiting: DueReminder[] = [];
  for (const reminder of reminders) {
    const due = await waitingFor(context, reminder);
    if (due) waiting.push(due);
  }
  waiting.sort(bySlot);

  const midnight = { date: addDays(slotAt(context).date, 1), time: '00:00' };
  const changes = [
    ...reminders.map(({ stretches }) => dueAt(nextSlot(stretches, context) ?? midnight, timeZone)),
    ...waiting.map((due) => dueAt(due, timeZone) + WAITS_MS),
    dueAt(midnight, timeZone),
  ];
  return {
    waiting,
    announce: await claim(context, device, waiting),
    wait_ms: reminders.length > 0 ? Math.min(...changes) - now.getTime() : null,
  };
}
