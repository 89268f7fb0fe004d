import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inPackages, npm, outputOf, readJson, ROOT, say, ScriptError } from './commands.js';

/** npm writes this record last, so an interrupted install has none. */
const INSTALL_RECORD = inPackages('.package-lock.json');
export const NODE = inPackages('node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
export const KEYTAR_BINARY = inPackages('keytar', 'build', 'Release', 'keytar.node');

function matchesLockfile() {
  if (!existsSync(INSTALL_RECORD)) return false;
  const installed = readJson(INSTALL_RECORD).packages;
  return Object.entries(readJson(join(ROOT, 'package-lock.json')).packages).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (installed[path]?.version === version && existsSync(join(ROOT, path))),
  );
}

/**
 * Install scripts are skipped, and the two that Hale needs are run by name afterwards. So neither
 * SQLite nor llama.cpp is ever compiled: both ship prebuilt.
 */
async function install() {
  say('Installing npm packages');
  // `npm ci` empties node_modules, which Windows refuses while the Node inside it runs this script.
  const command = existsSync(NODE) ? ['install', '--no-save'] : ['ci'];
  const flags = ['--ignore-scripts', '--include=dev', '--include=optional', '--loglevel=error'];
  if ((await npm([...command, ...flags])) !== 0) throw new ScriptError('npm could not install the packages.');
}

async function installNode() {
  if (existsSync(NODE)) return;
  say('Installing the version of Node that Hale runs on');
  await npm(['rebuild', 'node', '--loglevel=error']);
  if (!existsSync(NODE)) throw new ScriptError('npm could not install the "node" package.');
}

/** A failed build is tried again only when asked, or once libsecret's headers have arrived. */
async function buildKeytar({ retry }) {
  if (existsSync(KEYTAR_BINARY)) return;
  const hasHeaders = outputOf('pkg-config', ['--exists', 'libsecret-1']) !== undefined;
  const failure = inPackages('.cache', `keytar-failed-${hasHeaders ? 'with' : 'without'}-libsecret`);
  if (existsSync(failure) && !retry) return;

  // A plain `npm install` drops an optional package whose build fails.
  if (!existsSync(inPackages('keytar'))) await install();
  say('Building keytar, for the system keychain');
  await npm(['rebuild', 'keytar', '--loglevel=error']);
  if (existsSync(KEYTAR_BINARY)) return;
  say('keytar did not build, so Hale will ask for the password at each start. "npm run setup" tries again.');
  mkdirSync(dirname(failure), { recursive: true });
  writeFileSync(failure, '');
}

export async function installNpmPackages({ retryKeytar }) {
  if (!matchesLockfile()) await install();
  await installNode();
  await buildKeytar({ retry: retryKeytar });
}
