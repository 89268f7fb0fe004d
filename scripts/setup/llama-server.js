import { existsSync, rmSync } from 'node:fs';
import { LLAMA_SERVER_HOME } from '../test-models/cache.js';
import { outputOf, run, say, ScriptError } from './commands.js';

const PACKAGE = 'llama.cpp=8646=cpu_*';
const OWN_COPY = `${LLAMA_SERVER_HOME}/bin/llama-server`;

/** llama.cpp's server, which the tests use as a real OpenAI-compatible endpoint. */
export const findLlamaServer = () =>
  existsSync(OWN_COPY) ? OWN_COPY : outputOf('llama-server', ['--version']) !== undefined && 'llama-server';

export async function installLlamaServer() {
  if (findLlamaServer()) return;
  if (outputOf('micromamba', ['--version']) === undefined) {
    say('Neither llama-server nor micromamba is installed, so the test against a real endpoint cannot run.');
    return;
  }
  say('Installing llama-server from conda-forge');
  if (
    (await run('micromamba', [
      'create',
      '-q',
      '-y',
      '-p',
      LLAMA_SERVER_HOME,
      '-c',
      'conda-forge',
      PACKAGE,
    ])) !== 0
  ) {
    rmSync(LLAMA_SERVER_HOME, { recursive: true, force: true });
    throw new ScriptError('micromamba could not install llama.cpp.');
  }
}
