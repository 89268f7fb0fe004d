// The chat model's process. Native code can crash or hold gigabytes; here neither touches the backend.
import { basename } from 'node:path';
import { loadModel, startLlama } from '#server/models/llama.ts';
import type { Generation, WorkerCommand, WorkerReport } from '#server/models/protocol.ts';
import { connectToParent } from '#server/processes/parent.ts';
import { HaleError, toFailure } from '#shared/errors.ts';

const parent = connectToParent();
const report = (message: WorkerReport) => parent.send(message);

let generate: Awaited<ReturnType<typeof loadModel>> | undefined;
let running = new AbortController();

async function load(path: string, allowGpu: boolean) {
  const llama = await startLlama(allowGpu).catch(() => {
    throw new HaleError('unavailable', 'The on-device model engine does not run on this computer.');
  });
  if (allowGpu && llama.gpu) report({ type: 'using-gpu' });
  generate = await loadModel(llama, path, allowGpu).catch((error: unknown) => {
    if (error instanceof Error && error.name === 'InsufficientMemoryError') {
      throw new HaleError(
        'unavailable',
        'There is not enough memory for this model. Close other apps or choose a smaller one.',
      );
    }
    throw new HaleError(
      'refused',
      `${basename(path)} could not be loaded. It may be damaged, too large for this computer, or not a chat model. Set up a model or choose another file.`,
    );
  });
  return {};
}

async function answer(generation: Generation) {
  if (!generate) throw new Error('No model is loaded');
  running = new AbortController();
  return generate(generation, running.signal, (text) => report({ type: 'text', text })).catch(
    (error: unknown) => {
      if (running.signal.aborted) return {};
      throw error instanceof HaleError
        ? error
        : new HaleError('unavailable', 'The model could not answer. Please try again.');
    },
  );
}

parent.onMessage((message) => {
  const command = message as WorkerCommand;
  if (command.type === 'abort') {
    running.abort();
    return;
  }
  (command.type === 'load' ? load(command.path, command.allowGpu) : answer(command)).then(
    (result) => report({ type: 'done', ...result }),
    (error: unknown) => report({ type: 'failed', failure: toFailure(error) }),
  );
});
