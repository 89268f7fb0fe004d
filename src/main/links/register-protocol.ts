import { app } from 'electron';
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { logError } from '#shared/diagnostics.ts';
import { desktopEntry } from './desktop-entry.ts';
import { LINK_SCHEME } from './parse-link.ts';

const DESKTOP_FILE = 'hale-links.desktop';

/** Electron can only point Linux at a desktop file that is already installed. */
async function registerOnLinux(args: string[]) {
  const dataHome = process.env.XDG_DATA_HOME || join(app.getPath('home'), '.local/share');
  const folder = join(dataHome, 'applications');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, DESKTOP_FILE), desktopEntry([process.execPath, ...args]));
  await promisify(execFile)('xdg-mime', ['default', DESKTOP_FILE, `x-scheme-handler/${LINK_SCHEME}`]);
}

/** Asks the system to send `hale://` links to this copy of Hale. */
export function registerProtocol() {
  const args = app.isPackaged ? [] : [app.getAppPath()];
  if (process.platform === 'linux') {
    registerOnLinux(args).catch((error: unknown) => logError('Registering for links', error));
  } else {
    // After "--", nothing in a link can pass for one of Chromium's switches.
    app.setAsDefaultProtocolClient(LINK_SCHEME, process.execPath, [...args, '--']);
  }
}
