import { useEffect, useSyncExternalStore } from 'react';

let editors = 0;
const listeners = new Set<() => void>();

function count(change: number) {
  editors += change;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** While `isUnsaved`, a reply in the chat does not take the page away. */
export function useUnsavedEdits(isUnsaved: boolean) {
  useEffect(() => {
    if (!isUnsaved) return;
    count(1);
    return () => count(-1);
  }, [isUnsaved]);
}

export const useHasUnsavedEdits = () => useSyncExternalStore(subscribe, () => editors > 0);
