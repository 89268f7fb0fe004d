import { useEffect, useState } from 'react';
import { useBlocker } from 'react-router-dom';
import { hale } from '#renderer/lib/hale.ts';

export const hideTray = () => void hale.desktop.hideTrayChat();
export const openMain = (route?: string) => void hale.desktop.openMain({ route });

/** The tray window never leaves the chat: its links open in the main window. */
function useLinksInMainWindow() {
  const blocker = useBlocker(true);
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    openMain(blocker.location.pathname + blocker.location.search);
    blocker.reset();
  }, [blocker]);
}

/** A dialog or a list that is open takes Escape first, and so does an input method. */
function hideOnEscape(event: KeyboardEvent) {
  if (event.key !== 'Escape' || event.isComposing) return;
  if (!document.querySelector('[role=dialog], [role=alertdialog], [role=listbox]')) hideTray();
}

/** Makes the page behave as the tray window, and tells whether that is showing. */
export function useTrayWindow() {
  const [isShown, setShown] = useState(true);
  useLinksInMainWindow();
  useEffect(() => hale.on('trayChat', (state) => setShown(state === 'shown')), []);

  useEffect(() => {
    if (!isShown) return;
    document
      .querySelector<HTMLElement>(
        'main :is(textarea[aria-label=Message], input[autocomplete=one-time-code], [data-invitation])',
      )
      ?.focus();
    window.addEventListener('keydown', hideOnEscape, { capture: true });
    return () => window.removeEventListener('keydown', hideOnEscape, { capture: true });
  }, [isShown]);

  return isShown;
}
