import { EventEmitter, on } from 'node:events';
import { text } from 'node:stream/consumers';
import type { LaunchWorker } from '#server/processes/channel.ts';
import { HaleError, toFailure } from '#shared/errors.ts';
import { createSerialQueue } from '#shared/serial.ts';
import type { ChatModel } from './chat-model.ts';
import { checkModelFile } from './model-file.ts';
import { ModelWorker } from './model-worker.ts';
import type { Generation } from './protocol.ts';
import { withoutReasoning } from './reasoning.ts';

const IDLE_MS = 10 * 60_000;

function parseJson(answer: string): unknown {
  try {
    return JSON.parse(answer);
  } catch {
    // The parser's own error quotes the answer, so it is not kept as the cause.
    throw new HaleError('unavailable', 'The model did not finish its answer. Please try again.');
  }
}

/** Runs requests in turn on one model process, which it starts on demand and ends when idle. */
export class ModelRunner {
  #loaded: { path: string; worker: ModelWorker } | undefined;
  #idle: NodeJS.Timeout | undefined;
  #allowGpu = true;
  #closed = false;
  readonly #queue = createSerialQueue();
  readonly #loadFailures = new Map<string, string>();
  readonly #launchWorker: LaunchWorker;

  constructor(launchWorker: LaunchWorker) {
    this.#launchWorker = launchWorker;
  }

  modelAt(path: string): ChatModel {
    return {
      reply: ({ messages, maxTokens, signal }) =>
        withoutReasoning(this.#stream(path, { messages, maxTokens }, signal)),
      json: async ({ messages, maxTokens, schema, signal }) =>
        parseJson(await text(this.#stream(path, { messages, maxTokens, schema }, signal))),
      readAhead: ({ messages, maxTokens, signal }) =>
        this.#inTurn(() =>
          this.#generate(path, { messages, maxTokens, readOnly: true }, signal, () => undefined),
        ),
    };
  }

  /** Loads a file afresh, which proves that it is a working model. */
  async load(path: string) {
    await this.#inTurn(() => {
      this.#unload();
      return this.#workerFor(path);
    });
  }

  /** Why this file did not load the last time it was tried. */
  loadFailure(path: string) {
    return this.#loadFailures.get(path);
  }

  forgetLoadFailure(path: string) {
    this.#loadFailures.delete(path);
  }

  close() {
    this.#closed = true;
    this.#unload();
  }

  #unload() {
    clearTimeout(this.#idle);
    this.#loaded?.worker.close();
    this.#loaded = undefined;
  }

  #inTurn<T>(job: () => Promise<T>) {
    return this.#queue(async () => {
      clearTimeout(this.#idle);
      try {
        return await job();
      } finally {
        this.#idle = setTimeout(() => this.#unload(), IDLE_MS).unref();
      }
    });
  }

  async #start(path: string, allowGpu: boolean): Promise<ModelWorker> {
    if (this.#closed) throw new HaleError('unavailable', 'Hale is closing.');
    const worker = new ModelWorker(this.#launchWorker('chat-model'));
    this.#loaded = { path, worker };
    try {
      await worker.load(path, allowGpu);
      return worker;
    } catch (error) {
      // A driver can also crash the process before it has said which device it uses.
      const gpuSuspected = allowGpu && (worker.usesGpu || !worker.isAlive);
      this.#unload();
      if (gpuSuspected) return this.#start(path, false);
      throw error;
    }
  }

  async #workerFor(path: string) {
    if (this.#loaded?.path === path && this.#loaded.worker.isAlive) return this.#loaded.worker;
    await checkModelFile(path);
    this.#unload();
    this.#loadFailures.delete(path);
    return this.#start(path, this.#allowGpu).catch((error: unknown) => {
      this.#loadFailures.set(path, toFailure(error).message);
      throw error;
    });
  }

  async #generate(path: string, generation: Generation, signal: AbortSignal, onText: (text: string) => void) {
    signal.throwIfAborted();
    const worker = await this.#workerFor(path);
    try {
      await worker.generate(generation, signal, onText);
    } catch (error) {
      if (worker.usesGpu && !worker.isAlive) this.#allowGpu = false;
      throw error;
    }
  }

  async *#stream(path: string, generation: Generation, signal: AbortSignal) {
    signal.throwIfAborted();
    const left = new AbortController();
    const stop = AbortSignal.any([signal, left.signal]);
    const events = new EventEmitter();
    const pieces = on(events, 'text', { signal, close: ['end'] }) as AsyncIterable<[string]>;
    const job = this.#inTurn(() =>
      this.#generate(path, generation, stop, (piece) => events.emit('text', piece)),
    );
    const end = () => events.emit('end');
    job.then(end, end);
    try {
      for await (const [piece] of pieces) {
        signal.throwIfAborted();
        yield piece;
      }
      await job;
    } finally {
      left.abort();
    }
  }
}
