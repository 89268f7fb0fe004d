import { nativeTheme } from 'electron';
import { DEFAULT_SETTINGS, Settings } from '#shared/settings.ts';
import { broadcast } from './bridge/broadcast.ts';
import type { LocalStore } from './local-store.ts';

export const readSettings = (local: LocalStore) =>
  Settings.catch(DEFAULT_SETTINGS).parse({ ...DEFAULT_SETTINGS, ...local.get('settings') });

export function applyTheme(local: LocalStore) {
  nativeTheme.themeSource = readSettings(local).theme;
}

export function updateSettings(local: LocalStore, changed: Partial<Settings>) {
  local.set('settings', { ...readSettings(local), ...changed });
  applyTheme(local);
  const settings = readSettings(local);
  broadcast('settings', settings);
  return settings;
}
