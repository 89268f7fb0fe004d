import { app } from 'electron';
import type { Handlers } from '#shared/bridge/contract.ts';
import { broadcast } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';
import { applyTheme, readSettings } from '../settings.ts';

export const appHandlers: Handlers['app'] = {
  info: () =>
    Promise.resolve({ version: app.getVersion(), operatorContact: process.env.HALE_OPERATOR_CONTACT }),
};

export const settingsHandlers = ({ local }: Services): Handlers['settings'] => ({
  get: () => Promise.resolve(readSettings(local)),
  update(changed) {
    local.set('settings', { ...readSettings(local), ...changed });
    applyTheme(local);
    const settings = readSettings(local);
    broadcast('settings', settings);
    return Promise.resolve(settings);
  },
});
