import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRoot, say } from './commands.js';
import { withVirtualDisplay } from './desktop.js';
import { electronPath } from './electron.js';
import { setUp } from './set-up.js';

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SETUID = 0o4000;

/** Where AppArmor withholds user namespaces, Chromium's sandbox needs its setuid helper. */
function checkSandbox() {
  if (isRoot || !existsSync(APPARMOR_SWITCH) || readFileSync(APPARMOR_SWITCH, 'utf8').trim() !== '1') return;
  const helper = join(dirname(electronPath()), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & SETUID)) return;
  say("This system, like Ubuntu 24.04, restricts Electron's sandbox. If Hale does not open, run this once:");
  say(`  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`);
}

/** Sets up, then calls `open` with an environment that has a screen and the switches Electron needs. */
export async function launch(open) {
  const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  await setUp({ privateDesktop: headless });
  checkSandbox();
  // Chromium refuses to run its sandbox as root.
  const switches = isRoot ? ['--no-sandbox'] : [];
  if (!headless) return open(process.env, switches);
  return withVirtualDisplay((env) => {
    say(`There is no display, so Hale opens on a virtual one (DISPLAY=${env.DISPLAY}). Ctrl+C quits.`);
    say('For a keychain as well, run it inside "node scripts/with-desktop.js bash".');
    return open(env, switches);
  });
}
