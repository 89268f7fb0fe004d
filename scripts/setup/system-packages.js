import { isRoot, outputOf, run, say, ScriptError } from './commands.js';

const ELECTRON = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'libnotify4'];
/** keytar compiles itself when its prebuilt binary is out of reach. */
const KEYTAR = ['libsecret-1-dev', 'pkg-config', 'g++', 'make', 'python3'];
const PRIVATE_DESKTOP = ['xvfb', 'xauth', 'dbus-x11', 'gnome-keyring', 'xdotool'];
/** The tests speak with one and record with the other. */
const TEST_SPEECH = ['espeak-ng', 'opus-tools'];
/** The tests of hosted mode start a database of their own. */
const TEST_DATABASE = ['postgresql'];
/** The tests read the doctor's report back. */
const TEST_PDF = ['poppler-utils'];

/** The names that installed packages have or stand in for; nothing on systems without dpkg. */
function installedNames() {
  const listing = outputOf('dpkg-query', [
    '--show',
    '--showformat=${db:Status-Status} ${Package} ${Provides}\n',
  ]);
  const installed = listing?.split('\n').filter((line) => line.startsWith('installed '));
  return installed && new Set(installed.flatMap((line) => line.split(/[ ,]/)));
}

/** Ubuntu 24.04 and Debian 13 renamed some libraries. */
const currentName = (name) => (outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name);

export async function installSystemPackages({ privateDesktop }) {
  const installed = process.platform === 'linux' && installedNames();
  if (!installed) return;
  const wanted = [
    ...ELECTRON,
    ...KEYTAR,
    ...(privateDesktop ? [...PRIVATE_DESKTOP, ...TEST_SPEECH, ...TEST_DATABASE, ...TEST_PDF] : []),
  ];
  const missing = wanted.filter((name) => !installed.has(name));
  if (missing.length === 0) return;

  if (!isRoot) {
    say('Some system packages are missing. If a later step fails, install them with:');
    say(`  sudo apt-get install ${missing.map(currentName).join(' ')}`);
    return;
  }
  say(`Installing system packages: ${missing.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args) => run('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], { env });
  // One unreachable source fails the update, yet the install may well succeed.
  await apt('update');
  if ((await apt('install', '--yes', '--no-install-recommends', ...missing.map(currentName))) !== 0) {
    throw new ScriptError(`apt-get could not install ${missing.join(' ')}.`);
  }
}
