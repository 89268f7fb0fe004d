import { clockText } from '#shared/exercises.ts';
import type { Message } from '#shared/notifications.ts';
import type { DueReminder } from '#shared/reminders.ts';

const MOST_NAMED = 4;

export const REMINDERS_PAGE = '/main/reminders';
export const keyOf = ({ id, date, time }: DueReminder) => `reminder ${id} ${date} ${time}`;

function names(due: DueReminder[]) {
  const titles = due.slice(0, MOST_NAMED).map(({ title }) => title);
  const more = due.length - titles.length;
  return new Intl.ListFormat('en-US').format(more > 0 ? [...titles, `${more} more`] : titles);
}

export const shareATime = (due: DueReminder[]) =>
  new Set(due.map(({ date, time }) => date + time)).size === 1;

/** One message for all that came due together. It says what was due, and never to take anything. */
export function reminderMessage(due: [DueReminder, ...DueReminder[]]): Message {
  const [{ time, late }] = due;
  const isOne = due.length === 1;
  const verb = isOne ? (late ? 'was' : 'is') : late ? 'were' : 'are';
  const when = shareATime(due) ? `due at ${clockText(time)}` : 'due earlier';
  const title = isOne ? 'Reminder' : `${due.length} reminders`;
  return {
    key: keyOf(due[0]),
    discreet: { title, body: `${isOne ? 'A reminder' : 'They'} ${verb} ${when}.` },
    detailed: { title, body: `${names(due)} ${verb} ${when}.` },
    route: REMINDERS_PAGE,
  };
}
