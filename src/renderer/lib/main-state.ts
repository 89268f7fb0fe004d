import type { Events } from '#shared/bridge/contract.ts';
import { hale } from './hale.ts';

/** A store for `useSyncExternalStore` that mirrors a value main owns: asked for once, then pushed. */
export function mirrorMainState<Name extends keyof Events>(
  event: Name,
  initial: Events[Name],
  load: () => Promise<Events[Name]>,
) {
  let value = initial;
  const listeners = new Set<() => void>();
  const set = (next: Events[Name]) => {
    value = next;
    for (const listener of listeners) listener();
  };

  hale.on(event, set);
  void load().then((loaded) => {
    // An event that came meanwhile is newer than this answer.
    if (value === initial) set(loaded);
  });

  return {
    get: () => value,
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
