import type { UtilityProcess } from 'electron';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { LOCAL_PUBLIC_KEY } from '#shared/auth.ts';
import type { FrameFromBackend, FrameToBackend } from '#shared/backend-frames.ts';
import type { Backend } from './backend.ts';
import { type FrameClient, createFrameClient } from './frame-client.ts';
import { createWorkerRelay, forkEntry } from './worker-relay.ts';

const FIRST_RESTART_MS = 100;
const LONGEST_RESTART_MS = 10_000;
/** After this many starts in a row have failed, requests stop waiting for the next. */
const PATIENT_STARTS = 3;
const SHUTDOWN_DEADLINE_MS = 3000;
const CANNOT_START =
  'Hale could not start its storage. Check that its data folder can be written to, then try again.';

/** The server in a utility process, reached without a TCP port and restarted when it dies. */
export class EmbeddedBackend implements Backend {
  /** Never resolved: requests travel over the process's message port. */
  readonly url = 'http://hale.invalid';
  readonly publicKey = LOCAL_PUBLIC_KEY;
  readonly #dataDir: string;
  readonly #restartListeners: (() => void)[] = [];
  #ready = Promise.withResolvers<FrameClient | undefined>();
  #child?: UtilityProcess;
  #failedStarts = 0;
  #stopping = false;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.#start();
  }

  readonly fetch: typeof fetch = async (input, init) => {
    const request = new Request(input, init);
    const body = request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
    const client = await this.#ready.promise;
    if (!client) return Response.json({ message: CANNOT_START, detail: CANNOT_START }, { status: 503 });
    return client.fetch(request, body, init?.signal);
  };

  /** A request waits for a restart, and a fault is an answer too. */
  answers() {
    return Promise.resolve(true);
  }

  onInterruption(listener: () => void) {
    this.#restartListeners.push(listener);
  }

  /** Lets the backend finish its writes and close the vaults. */
  async stop() {
    this.#stopping = true;
    if (!this.#child) return;
    this.#child.postMessage({ type: 'shutdown' } satisfies FrameToBackend);
    await Promise.race([once(this.#child, 'exit'), delay(SHUTDOWN_DEADLINE_MS)]);
  }

  #start() {
    if (this.#stopping) return;
    const child = (this.#child = forkEntry('backend', [this.#dataDir]));
    const send = (frame: FrameToBackend) => child.postMessage(frame);
    const client = createFrameClient(send);
    const workers = createWorkerRelay(send);
    let started = false;

    child.on('message', (frame: FrameFromBackend) => {
      if (frame.type === 'ready') {
        started = true;
        this.#ready.resolve(client);
      } else if (frame.type === 'worker-launch') workers.launch(frame.worker, frame.name);
      else if ('worker' in frame) workers.receive(frame);
      else client.receive(frame);
    });
    child.once('exit', () => {
      this.#child = undefined;
      workers.stopAll();
      if (!this.#stopping) this.#restart(started);
      client.failAll();
    });
  }

  #restart(hadStarted: boolean) {
    this.#failedStarts = hadStarted ? 0 : this.#failedStarts + 1;
    const givingUp = this.#failedStarts >= PATIENT_STARTS;
    if (givingUp) this.#ready.resolve(undefined);
    if (hadStarted || givingUp) this.#ready = Promise.withResolvers();
    if (hadStarted) for (const listener of this.#restartListeners) listener();
    setTimeout(() => this.#start(), Math.min(FIRST_RESTART_MS * 2 ** this.#failedStarts, LONGEST_RESTART_MS));
  }
}
