import { powerMonitor } from 'electron';
import { DAY_MS, MINUTE_MS, systemTimeZone } from '#shared/dates.ts';
import { logError } from '#shared/diagnostics.ts';
import { isUnsupported } from '#shared/errors.ts';
import { Alerts, RED_FLAG_KEY } from '#shared/notifications.ts';
import { createSerialQueue } from '#shared/serial.ts';
import { onChanged } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';

const RETRY_MS = MINUTE_MS;
/** A timer cannot run for much longer. */
const LONGEST_WAIT_MS = 21 * DAY_MS;

/** Asks what is due after each change and at the time the server names. In between, nothing runs. */
export function watchAlerts({ api, session, notifier }: Services, showRedFlags: (count: number) => void) {
  const inTurn = createSerialQueue();
  let isQueued = false;
  let timer: NodeJS.Timeout | undefined;
  const person = () => (session.state.status === 'signed-in' ? session.state.user.id : undefined);

  async function announce() {
    isQueued = false;
    clearTimeout(timer);
    const asker = person();
    if (!asker) return;
    const body = { time_zone: systemTimeZone() };
    const { messages, red_flags, next_at } = await api.json('POST', '/api/v1/alerts/claim', Alerts, body);
    if (person() !== asker) return;
    for (const message of messages) notifier.show(message);
    if (red_flags === 0) notifier.withdraw(RED_FLAG_KEY);
    showRedFlags(red_flags);
    if (next_at) checkIn(Date.parse(next_at) - Date.now());
  }

  /** The floor matters when a server's clock is behind ours. */
  function checkIn(wait: number) {
    timer = setTimeout(check, Math.min(Math.max(wait, RETRY_MS), LONGEST_WAIT_MS));
  }

  function check() {
    if (isQueued) return;
    isQueued = true;
    void inTurn(() =>
      announce().catch((error: unknown) => {
        if (isUnsupported(error)) return;
        logError('Checking for alerts', error);
        checkIn(RETRY_MS);
      }),
    );
  }

  onChanged(['flags', 'plans', 'profile'], check);
  session.onChange(check);
  session.onLeave(() => showRedFlags(0));
  // Timers stand still while the computer sleeps.
  powerMonitor.on('resume', check);
}
