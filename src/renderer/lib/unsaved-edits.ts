import { useEffect, useSyncExternalStore } from 'react';
import { useOnClose } from './closing.ts';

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

/** While `isUnsaved`, neither a reply in the chat nor closing to the tray takes the page away. */
export function useUnsavedEdits(isUnsaved: boolean) {
  useOnClose(isUnsaved && 'keep');
  useEffect(() => {
    if (!isUnsaved) return;
    count(1);
    return () => count(-1);
  }, [isUnsaved]);
}

export const useHasUnsavedEdits = () => useSyncExternalStore(subscribe, () => editors > 0);
