import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outputOf, ScriptError } from './commands.js';

const notStarted = (command) =>
  new ScriptError(`${command} did not start. "npm run setup" says what to install.`);

/** Starts a daemon that prints its address once it is ready, and keeps it for the length of `body`. */
async function withDaemon(command, args, env, body) {
  const daemon = spawn(command, args, { env, stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  try {
    const address = await new Promise((resolve, reject) => {
      let printed = '';
      daemon.stdio[3].on('data', (chunk) => {
        printed += chunk;
        if (printed.endsWith('\n')) resolve(printed.trim());
      });
      for (const event of ['error', 'exit']) daemon.once(event, () => reject(notStarted(command)));
    });
    return await body(address);
  } finally {
    daemon.stdio[3]?.destroy();
    daemon.kill();
  }
}

/** Calls `body` with the environment of a virtual screen. */
export function withVirtualDisplay(body) {
  const args = ['-displayfd', '3', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  return withDaemon('Xvfb', args, process.env, (number) =>
    body({ ...process.env, DISPLAY: `:${number}`, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' }),
  );
}

function keyringAnswers(env) {
  const question = ['/', 'org.freedesktop.DBus.NameHasOwner', 'string:org.freedesktop.secrets'];
  const args = ['--session', '--print-reply', '--dest=org.freedesktop.DBus', ...question];
  return outputOf('dbus-send', args, { env })?.includes('boolean true');
}

async function withKeyringDaemon(env, body) {
  const args = ['--foreground', '--unlock', '--components=secrets'];
  const keyring = spawn('gnome-keyring-daemon', args, { env, stdio: ['pipe', 'ignore', 'ignore'] });
  try {
    await once(keyring, 'spawn').catch(() => Promise.reject(notStarted('gnome-keyring-daemon')));
    keyring.stdin.end('scratch password');
    // A client that came first would make the bus start a second, locked keyring.
    const deadline = Date.now() + 30_000;
    do {
      if (Date.now() > deadline) throw notStarted('gnome-keyring-daemon');
      await sleep(50);
    } while (!keyringAnswers(env));
    return await body(env);
  } finally {
    keyring.kill('SIGKILL');
  }
}

/** Calls `body` with the environment of a message bus that has an empty, unlocked keyring. */
export async function withScratchKeyring(outerEnv, body) {
  const home = mkdtempSync(join(tmpdir(), 'hale-desktop-'));
  const env = { ...outerEnv, XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home, GNOME_KEYRING_CONTROL: undefined };
  try {
    return await withDaemon('dbus-daemon', ['--session', '--nofork', '--print-address=3'], env, (bus) =>
      withKeyringDaemon({ ...env, DBUS_SESSION_BUS_ADDRESS: bus }, body),
    );
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A virtual screen and a scratch keyring. macOS and Windows have no such thing, so there it is the real desktop. */
export const withPrivateDesktop = (body) =>
  process.platform === 'linux'
    ? withVirtualDisplay((screen) => withScratchKeyring(screen, body))
    : body(process.env);
