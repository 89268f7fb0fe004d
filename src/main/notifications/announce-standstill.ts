import type { Message } from '#shared/notifications.ts';
import type { Services } from '../services.ts';
import { windowOnScreen } from '../window/on-screen.ts';

const STANDSTILL: Message = {
  key: 'standstill',
  discreet: { title: 'Reminders and alerts have stopped', body: 'Open Hale to get them going again.' },
  route: '/login',
};

/** Someone who counts on Hale in the tray must hear when their session ends or their data cannot be opened. */
export function announceStandstill({ session, notifier }: Services) {
  let wasSignedIn = false;
  session.onChange(({ status }) => {
    if (status === 'signed-in') notifier.withdraw(STANDSTILL.key);
    else if (wasSignedIn && !windowOnScreen()) notifier.show(STANDSTILL);
    wasSignedIn = status === 'signed-in';
  });
}
