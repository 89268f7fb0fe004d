import { localDate, systemTimeZone } from '#shared/dates.ts';
import { logError } from '#shared/diagnostics.ts';
import { broadcast } from './bridge/broadcast.ts';
import { accountNotes } from './local-store.ts';
import type { Services } from './services.ts';

/** Refreshes wearable data at the first sign-in of each day. A failure never holds up signing in. */
export function refreshDailyAtSignIn({ api, session, local }: Services) {
  session.onChange((state) => {
    if (state.status !== 'signed-in') return;
    const notes = accountNotes(local, state.user.id);
    const today = localDate(new Date(), systemTimeZone());
    if (notes.read().lastLoginDate === today) return;

    api
      .send('POST', '/ma/refresh', {})
      .then(() => {
        notes.update({ lastLoginDate: today });
        broadcast('changed', ['wearables', 'plans', 'health', 'flags']);
      })
      .catch((error: unknown) => logError('The daily refresh', error));
  });
}
