import { useSyncExternalStore } from 'react';
import { authStore, signedInUserId } from './account.ts';

let current: { text: string; audience: string | undefined } | undefined;
const listeners = new Set<() => void>();

function show(next: typeof current) {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Reports an action that signed someone in or out, which took its page and any dialog away. */
export const announce = (text: string) => show({ text, audience: signedInUserId() });
export const dismissAnnouncement = () => show(undefined);
export const useAnnouncement = () => useSyncExternalStore(subscribe, () => current?.text);

authStore.subscribe(() => {
  if (current && current.audience !== signedInUserId()) dismissAnnouncement();
});
