import { app, globalShortcut } from 'electron';
import { HaleError } from '#shared/errors.ts';
import { DEFAULT_SHORTCUT, shortcutProblem } from '#shared/shortcut.ts';
import type { LocalStore } from '../local-store.ts';

/** The keys that open the tray chat from any program. */
export function holdShortcut(local: LocalStore, onPress: () => void) {
  const stored = local.get('shortcut');
  const isUsable = stored === null || (typeof stored === 'string' && !shortcutProblem(stored));
  let shortcut = isUsable ? stored : DEFAULT_SHORTCUT;

  const take = (keys: string) => globalShortcut.isRegistered(keys) || globalShortcut.register(keys, onPress);
  if (shortcut) take(shortcut);
  app.once('will-quit', () => globalShortcut.unregisterAll());

  return {
    /** Also tries again: the program that had the keys may have quit. */
    status: () => ({ shortcut, shortcutWorks: !shortcut || take(shortcut) }),

    change(keys: string | null) {
      if (keys !== null) {
        const problem = shortcutProblem(keys);
        if (problem) throw new HaleError('invalid_input', problem);
        if (!take(keys))
          throw new HaleError('conflict', 'Another program is using those keys. Please choose others.');
      }
      if (shortcut && shortcut !== keys) globalShortcut.unregister(shortcut);
      shortcut = keys;
      local.set('shortcut', keys);
    },
  };
}
