import { useEffect } from 'react';
import { logError } from '#shared/diagnostics.ts';
import { TRAY_CHAT_ROUTE } from '#shared/desktop.ts';
import { hale } from './hale.ts';

export const isTrayWindow = location.pathname + location.search === TRAY_CHAT_ROUTE;

/** What closing the main window does to its page. `end` wins, so that no microphone stays open unseen. */
type Wish = 'keep' | 'end';
const wishes = { keep: 0, end: 0 };

function count(wish: Wish, change: number) {
  wishes[wish] += change;
  hale.desktop
    .keepPage({ isKept: wishes.keep > 0 && wishes.end === 0 })
    .catch((error: unknown) => logError('Keeping the page', error));
}

export function useOnClose(wish: Wish | false) {
  useEffect(() => {
    if (!wish || isTrayWindow) return;
    count(wish, 1);
    return () => count(wish, -1);
  }, [wish]);
}
