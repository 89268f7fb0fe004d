import { type MenuItemConstructorOptions, app } from 'electron';
import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import { logError } from '#shared/diagnostics.ts';
import { clockText } from '#shared/exercises.ts';
import { type Answer, type DueReminder, DueReminders } from '#shared/reminders.ts';
import { ifUnsupported } from '../api-client.ts';
import { broadcast, onChanged } from '../bridge/broadcast.ts';
import { reminderHandlers } from '../handlers/reminders.ts';
import { address } from '../handlers/trends.ts';
import { openRoute } from '../links/follow-links.ts';
import type { Services } from '../services.ts';
import { Alarm } from './alarm.ts';
import { onClockChange } from './clock-changes.ts';
import { REMINDERS_PAGE, keyOf, reminderMessage, shareATime } from './wording.ts';

const LONGEST_LABEL = 40;

/** Tells one of a person's computers from another, and says nothing about either. */
const deviceName = () =>
  createHash('sha256')
    .update(`${hostname()} ${app.getPath('userData')}`)
    .digest('hex')
    .slice(0, 16);

/** A menu takes a single ampersand for a keyboard shortcut. */
const menuText = (text: string) =>
  (text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL).toWellFormed()}…` : text).replaceAll(
    '&',
    '&&',
  );

/** Notifies when reminders come due, and keeps those that wait for an answer in the tray's menu. */
export function announceReminders(services: Services) {
  const { api, session, notifier, trayItems } = services;
  const handlers = reminderHandlers(services);
  /** The reminders of each notification on screen, by its key. */
  const notified = new Map<string, DueReminder[]>();

  async function answer(due: DueReminder[], given: Answer) {
    for (const { id, date, time } of due) await handlers.answer({ id, date, time, answer: given });
  }

  function trayItem(due: DueReminder): MenuItemConstructorOptions {
    const choice = (label: string, given: Answer) => ({
      label,
      click: () =>
        void answer([due], given).catch((error: unknown) => {
          logError('Answering a reminder', error);
          openRoute(REMINDERS_PAGE);
        }),
    });
    return {
      label: `${menuText(due.title)}, ${clockText(due.time)}`,
      submenu: [choice('Taken', 'taken'), choice('Skipped', 'skipped')],
    };
  }

  function notify(due: [DueReminder, ...DueReminder[]]) {
    const message = reminderMessage(due);
    const actions = [
      { label: due.length > 1 ? 'All taken' : 'Taken', run: () => answer(due, 'taken') },
      { label: due.length > 1 ? 'All skipped' : 'Skipped', run: () => answer(due, 'skipped') },
    ];
    // One press should not answer for both the morning and the evening.
    notifier.show(message, shareATime(due) ? actions : []);
    notified.set(message.key, due);
  }

  function show({ waiting, announce: [first, ...others] }: Omit<DueReminders, 'wait_ms'>) {
    trayItems.set('reminders', waiting.map(trayItem));
    // Once any of its reminders has an answer, a notification's buttons would overwrite it.
    const stillWaiting = new Set(waiting.map(keyOf));
    for (const [key, due] of notified) {
      if (due.every((one) => stillWaiting.has(keyOf(one)))) continue;
      notifier.withdraw(key);
      notified.delete(key);
    }
    if (first) notify([first, ...others]);
  }

  const signedInUser = () => (session.state.status === 'signed-in' ? session.state.user.id : undefined);

  const alarm = new Alarm(async () => {
    const user = signedInUser();
    if (!user) return null;
    const due = await api
      .json('POST', address('/reminders/due'), DueReminders, { device: deviceName() })
      .catch(ifUnsupported(() => undefined));
    if (!due || signedInUser() !== user) return null;
    show(due);
    // What is due today has moved on with the clock.
    broadcast('changed', ['reminders']);
    return due.wait_ms;
  });

  session.onChange(alarm.ring);
  session.onLeave(() => show({ waiting: [], announce: [] }));
  onChanged(['health'], alarm.ring);
  onClockChange(alarm.ring);
}
