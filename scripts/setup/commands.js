// Everything under scripts/setup runs before any package is installed: Node 20, no dependencies.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const inPackages = (...parts) => join(ROOT, 'node_modules', ...parts);
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const isRoot = process.getuid?.() === 0;
export const say = (text) => console.error(`hale: ${text}`);

/** A failure whose message says all there is to say, so no stack is printed. */
export class ScriptError extends Error {}

/** Runs a script's body and exits with the code that it returns. */
export async function main(body) {
  // Editors built on Electron leave this set, and it turns Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

/** A command's output, or nothing when it fails or does not exist. */
export function outputOf(command, args, options) {
  const result = spawnSync(command, args, { encoding: 'utf8', maxBuffer: Infinity, ...options });
  return result.status === 0 ? result.stdout : undefined;
}

/** Runs a command in this terminal, passes on requests to stop, and resolves to its exit code. */
export async function run(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  const forward = (signal) => child.kill(signal);
  for (const signal of signals) process.on(signal, forward);
  try {
    const [code] = await once(child, 'exit');
    return code ?? 1;
  } catch (error) {
    throw new ScriptError(`Could not run ${command}: ${error.message}`);
  } finally {
    for (const signal of signals) process.off(signal, forward);
  }
}

export function npm(args, options) {
  const { npm_execpath: cli, npm_node_execpath: node = process.execPath } = process.env;
  const settings = { cwd: ROOT, ...options };
  if (cli?.endsWith('npm-cli.js')) return run(node, [cli, ...args], settings);
  // On Windows npm is a batch file, which only a shell can start.
  return run('npm', args, { ...settings, shell: process.platform === 'win32' });
}

/** Runs a script of package.json, which gets the project's own Node whatever the system has. */
export async function npmRun(script, ...args) {
  if ((await npm(['run', '--silent', script, '--', ...args])) !== 0) {
    throw new ScriptError(`"npm run ${script}" failed.`);
  }
}
