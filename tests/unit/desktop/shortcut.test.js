import { expect, it } from 'vitest';
import { DEFAULT_SHORTCUT, shortcutFrom, shortcutProblem } from '#shared/shortcut.ts';

it.each([
  [{ key: 'k', code: 'KeyK', ctrlKey: true, altKey: true }, 'Control+Alt+K'],
  [{ key: 'a', code: 'KeyQ', ctrlKey: true, altKey: true }, 'Control+Alt+A'],
  [{ key: '˙', code: 'KeyH', altKey: true, metaKey: true }, 'Alt+Super+H'],
  [{ key: '!', code: 'Digit1', ctrlKey: true, shiftKey: true }, 'Control+Shift+1'],
  [{ key: ' ', code: 'Space', altKey: true }, 'Alt+Space'],
  [{ key: 'Shift', code: 'ShiftLeft', ctrlKey: true, shiftKey: true }, undefined],
])('reads %o as %s', (press, shortcut) => {
  expect(shortcutFrom(press)).toBe(shortcut);
});

it.each([DEFAULT_SHORTCUT, 'Alt+Space', 'Control+F12', 'Shift+Super+7'])('accepts %s', (shortcut) => {
  expect(shortcutProblem(shortcut)).toBeUndefined();
});

it.each([
  [/must end in/, ['', 'Control+Alt', 'Control+Alt+Delete', 'Control+F25', 'Hyper+Alt+H', 'Alt+Alt+H']],
  [/everyday typing/, ['H', 'Shift+H', 'Control+C', 'Shift+Space', 'F5']],
  [/Most programs/, ['Alt+F4', 'Control+Shift+Z', 'Shift+Super+V']],
])('refuses with %s', (reason, shortcuts) => {
  for (const shortcut of shortcuts) expect(shortcutProblem(shortcut), shortcut).toMatch(reason);
});
