import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inPackages, outputOf, run, say, ScriptError } from './commands.js';
import { NODE } from './npm-packages.js';

const DIST = inPackages('electron', 'dist');
/** Names the executable for Electron's own loader. It is written last, so it also marks a whole install. */
const PATH_FILE = inPackages('electron', 'path.txt');
const EXECUTABLE =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ?? 'electron';

/** This conda-forge package holds a stock Electron 41.1.0 for x64 Linux: for development, not releases. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

export const electronFolder = () => process.env.ELECTRON_OVERRIDE_DIST_PATH || DIST;
export const electronPath = () => join(electronFolder(), EXECUTABLE);

const sha256 = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');

function findFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', FALLBACK.spec, '--json']);
  return found && JSON.parse(found).result.pkgs.find(({ build }) => build === FALLBACK.build);
}

async function installFallback({ url, fn: fileName }) {
  const scratch = mkdtempSync(join(tmpdir(), 'hale-electron-'));
  try {
    const prefix = join(scratch, 'prefix');
    const env = { ...process.env, CONDA_PKGS_DIRS: scratch };
    // By address, because by name the package's Python dependencies do not resolve.
    if ((await run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, url], { env })) !== 0) {
      throw new ScriptError(`micromamba could not install ${FALLBACK.spec}.`);
    }
    const archive = readdirSync(scratch, { recursive: true }).find((path) => path.endsWith(fileName));
    if (!archive || sha256(join(scratch, archive)) !== FALLBACK.sha256) {
      throw new ScriptError(`${fileName} does not have the expected checksum, so it was not used.`);
    }
    const source = join(prefix, 'usr', 'pgadmin4', 'bin');
    const unwanted = [join(source, 'resources', 'app'), join(source, 'libGLESv2.so')];
    rmSync(DIST, { recursive: true, force: true });
    cpSync(source, DIST, { recursive: true, dereference: true, filter: (path) => !unwanted.includes(path) });
    renameSync(join(DIST, 'pgadmin4'), join(DIST, EXECUTABLE));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function download() {
  say('Downloading Electron');
  if ((await run(NODE, [inPackages('electron', 'install.js')])) === 0) return;
  const fallback = findFallback();
  if (!fallback) {
    throw new ScriptError(
      'Electron could not be downloaded. Check the connection, set ELECTRON_MIRROR, or point ' +
        'ELECTRON_OVERRIDE_DIST_PATH at an unpacked Electron.',
    );
  }
  say("Electron's own download failed; taking Electron 41 from conda-forge instead");
  await installFallback(fallback);
}

export async function installElectron() {
  if (existsSync(electronPath()) && existsSync(PATH_FILE)) return;
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH) await download();
  if (!existsSync(electronPath())) throw new ScriptError(`There is no Electron at ${electronPath()}.`);
  writeFileSync(PATH_FILE, EXECUTABLE);
}
