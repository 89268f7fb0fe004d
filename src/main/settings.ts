import { nativeTheme } from 'electron';
import { DEFAULT_SETTINGS, Settings } from '#shared/settings.ts';
import type { LocalStore } from './local-store.ts';

export const readSettings = (local: LocalStore) =>
  Settings.catch(DEFAULT_SETTINGS).parse({ ...DEFAULT_SETTINGS, ...local.get('settings') });

export function applyTheme(local: LocalStore) {
  nativeTheme.themeSource = readSettings(local).theme;
}
