import { connectToParent } from '#server/processes/parent.ts';
import { HaleError, toFailure } from '#shared/errors.ts';
import type { WorkerCommand, WorkerReport } from './protocol.ts';

interface Outcome {
  evaluatedTokens?: number;
}
type Generate<Job> = (job: Job, signal: AbortSignal, onText: (text: string) => void) => Promise<Outcome>;
type Load<Job> = (path: string, allowGpu: boolean, onGpu: () => void) => Promise<Generate<Job>>;

/** The worker's side of the protocol. `failureText` stands in for native errors, which can quote the input. */
export function serveModel<Job>(load: Load<Job>, failureText: string) {
  const parent = connectToParent();
  const report = (message: WorkerReport) => parent.send(message);
  let generate: Generate<Job> | undefined;
  let running = new AbortController();

  async function start(path: string, allowGpu: boolean) {
    generate = await load(path, allowGpu, () => report({ type: 'using-gpu' }));
    return {};
  }

  async function answer(job: Job) {
    if (!generate) throw new Error('No model is loaded');
    running = new AbortController();
    return generate(job, running.signal, (text) => report({ type: 'text', text })).catch((error: unknown) => {
      if (running.signal.aborted) return {};
      throw error instanceof HaleError ? error : new HaleError('unavailable', failureText);
    });
  }

  parent.onMessage((message) => {
    const command = message as WorkerCommand<Job>;
    if (command.type === 'abort') {
      running.abort();
      return;
    }
    (command.type === 'load' ? start(command.path, command.allowGpu) : answer(command)).then(
      (result) => report({ type: 'done', ...result }),
      (error: unknown) => report({ type: 'failed', failure: toFailure(error) }),
    );
  });
}
