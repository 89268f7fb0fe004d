export const DEFAULT_SHORTCUT = 'Control+Alt+H';

/** In the order they are written. `Super` is Command on a Mac, and the Windows key elsewhere. */
const MODIFIERS = { Control: 'ctrlKey', Alt: 'altKey', Shift: 'shiftKey', Super: 'metaKey' } as const;
const SHORTCUT = /^(?:Control\+)?(?:Alt\+)?(?:Shift\+)?(?:Super\+)?([A-Z\d]|Space|F(?:[1-9]|1\d|2[0-4]))$/;
/** Taking these from every other program would break closing, redoing and pasting. */
const RESERVED = /^((Alt|Control)\+F4|(Control\+Shift|Shift\+Super)\+[CVZ])$/;

type KeyPress = Record<(typeof MODIFIERS)[keyof typeof MODIFIERS], boolean> & { key: string; code: string };

/** Undefined while only modifiers are down. */
export function shortcutFrom(press: KeyPress): string | undefined {
  if (/^(Control|Alt|AltGraph|Shift|Meta|Super)$/.test(press.key)) return undefined;
  // Shift and Option turn a key into another character, and then only its place on the keyboard tells which it is.
  const key = /^[a-z]$/i.test(press.key) ? press.key.toUpperCase() : press.code.replace(/^(Key|Digit)/, '');
  const held = Object.entries(MODIFIERS).flatMap(([name, flag]) => (press[flag] ? [name] : []));
  return [...held, key].join('+');
}

/** Why these keys cannot serve as a system-wide shortcut, if they cannot. */
export function shortcutProblem(shortcut: string): string | undefined {
  const key = SHORTCUT.exec(shortcut)?.[1];
  if (!key) return 'A shortcut must end in a letter, a digit, Space or a function key.';
  const modifiers = shortcut.split('+').slice(0, -1);
  const isEnough = key.length === 1 ? modifiers.length >= 2 : modifiers.some((name) => name !== 'Shift');
  if (!isEnough)
    return 'Those keys are needed for everyday typing. Hold two modifier keys, such as Ctrl and Shift.';
  return RESERVED.test(shortcut) ? 'Most programs use those keys. Please choose others.' : undefined;
}
