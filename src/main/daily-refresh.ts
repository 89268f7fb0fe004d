import { powerMonitor } from 'electron';
import { z } from 'zod';
import { HOUR_MS, MINUTE_MS, localDate, systemTimeZone } from '#shared/dates.ts';
import { logError } from '#shared/diagnostics.ts';
import { Connection } from '#shared/wearables.ts';
import { accountNotes } from './local-store.ts';
import type { Services } from './services.ts';
import { announcingSync, watchSyncs } from './sync-news.ts';

const CHECK_INTERVAL_MS = 15 * MINUTE_MS;

/** Exist asks for no more than one sync an hour. A connection that needs the person is left to them. */
const isDue = ({ connected, synced_at, problem }: Connection) =>
  connected && problem?.kind !== 'connect' && (!synced_at || Date.now() - Date.parse(synced_at) >= HOUR_MS);

/** Refreshes wearable data at the first sign-in of each day, then hourly. A failure holds nothing up. */
export function keepDataFresh({ api, session, local }: Services) {
  async function syncWhatIsDue() {
    if (session.state.status !== 'signed-in') return;
    const due = (await api.json('GET', '/api/v1/connections', z.array(Connection))).filter(isDue);
    for (const { service } of due) await api.send('POST', `/api/v1/${service}/sync`);
    if (due.length > 0) watchSyncs(api);
  }
  const check = () => void syncWhatIsDue().catch((error: unknown) => logError('The hourly sync', error));
  setInterval(check, CHECK_INTERVAL_MS);
  powerMonitor.on('resume', check);

  session.onChange((state) => {
    if (state.status !== 'signed-in' || state.server?.isOffline) return;
    const notes = accountNotes(local, state.user.id);
    const today = localDate(new Date(), systemTimeZone());
    if (notes.read().lastLoginDate === today) {
      check();
      return;
    }
    announcingSync(api.send('POST', '/ma/refresh', {}))
      .then(() => notes.update({ lastLoginDate: today }))
      .catch((error: unknown) => logError('The daily refresh', error));
  });
}
