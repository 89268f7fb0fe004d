import { shell } from 'electron';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Handlers } from '#shared/bridge/contract.ts';
import { HaleError } from '#shared/errors.ts';

const SETTINGS_PAGES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'x-apple.systempreferences:com.apple.preference.security?Privacy_Microphone',
  win32: 'ms-settings:privacy-microphone',
};
/** Linux has no address for its settings, so each desktop's program is tried. */
const SOUND_PANELS = [
  ['gnome-control-center', 'sound'],
  ['systemsettings', 'kcm_pulseaudio'],
  ['pavucontrol'],
] as const;

async function openSoundPanel() {
  for (const [program, ...args] of SOUND_PANELS) {
    const panel = spawn(program, args, { detached: true, stdio: 'ignore' });
    panel.unref();
    if (await once(panel, 'spawn').catch(() => false)) return;
  }
  throw new HaleError(
    'not_found',
    'Hale could not open your sound settings. Please open them from your desktop’s menu.',
  );
}

export const voiceHandlers: Handlers['voice'] = {
  openMicrophoneSettings() {
    const page = SETTINGS_PAGES[process.platform];
    return page ? shell.openExternal(page) : openSoundPanel();
  },
};
