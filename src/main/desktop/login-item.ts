import { app } from 'electron';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HaleError } from '#shared/errors.ts';
import { autostartEntry, execLine } from '../links/desktop-entry.ts';

const HIDDEN = 'hidden';

/** macOS passes a login item no arguments. */
export const wasStartedAtLogin = () =>
  app.commandLine.hasSwitch(HIDDEN) ||
  (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin);

const args = () => [
  ...(app.isPackaged ? [] : [app.getAppPath()]),
  ...(app.commandLine.hasSwitch('user-data-dir') ? [`--user-data-dir=${app.getPath('userData')}`] : []),
  `--${HIDDEN}`,
];
const command = () => [process.execPath, ...args()];

/** Electron has no login items on Linux, where a desktop starts the files of this folder. */
const autostartFile = () =>
  join(process.env.XDG_CONFIG_HOME || join(app.getPath('home'), '.config'), 'autostart', 'hale.desktop');

/** The system's word counts, because the person can also turn it off there. */
export async function startsAtLogin() {
  if (process.platform !== 'linux') return app.getLoginItemSettings({ args: args() }).openAtLogin;
  const lines = (await readFile(autostartFile(), 'utf8').catch(() => '')).split('\n');
  const isOff = lines.includes('Hidden=true') || lines.includes('X-GNOME-Autostart-enabled=false');
  return lines.includes(execLine(command())) && !isOff;
}

async function setAutostartFile(isOn: boolean) {
  const file = autostartFile();
  if (!isOn) return rm(file, { force: true });
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, autostartEntry(command()));
}

export async function setStartsAtLogin(isOn: boolean) {
  const refused = (cause?: unknown) =>
    new HaleError('unavailable', 'Your system did not allow it. Try its own settings for startup apps.', {
      cause,
    });
  if (process.platform !== 'linux') app.setLoginItemSettings({ openAtLogin: isOn, args: args() });
  else await setAutostartFile(isOn).catch((cause: unknown) => Promise.reject(refused(cause)));
  if ((await startsAtLogin()) !== isOn) throw refused();
}
