import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { explainError } from '#server/http/errors.ts';
import { inTurn } from '#server/metrics/revise.ts';
import type { ImportOutcome } from '#server/storage/schema.ts';
import type { UserStore } from '#server/storage/storage.ts';
import { HOUR_MS } from '#shared/dates.ts';
import { HaleError } from '#shared/errors.ts';
import type { ImportAnswers, ImportStatus } from '#shared/imports.ts';
import {
  type ImportRow,
  abandonImport,
  beginImport,
  findImport,
  importsOf,
  toStatus,
} from './import-rows.ts';
import type { ParseTask } from './parse.ts';
import { runImport, undoImport } from './run-import.ts';

/** A file to import. `release` lets go of an upload. */
type Job = ParseTask & { release?: () => Promise<void> };

interface Running {
  progress: number;
  stop: AbortController;
  /** Set once its turn has come. */
  started?: Promise<void>;
}

/** How long a file waits for the answer to its question. */
const ANSWER_TIME_MS = HOUR_MS;

/** The imports that are running or waiting for an answer. The vault has the rest of their story. */
export class Importer {
  readonly #running = new Map<string, Running>();
  readonly #waiting = new Map<string, { job: Job; expiry: NodeJS.Timeout }>();

  async start(store: UserStore, job: Job, id: string = randomUUID()): Promise<string> {
    const name = 'path' in job.input ? basename(job.input.path) : job.input.name;
    const state: Running = { progress: 0, stop: new AbortController() };
    this.#running.set(id, state);
    const number = await store
      .transaction((db) => beginImport(db, store.userId, id, name))
      .catch(async (error: unknown) => {
        this.#running.delete(id);
        await job.release?.();
        throw error;
      });
    void inTurn(store.userId, () => (state.started = this.#run(store, id, number, job, state)));
    return id;
  }

  async list(store: UserStore): Promise<ImportStatus[]> {
    return store.transaction(async (db) =>
      (await importsOf(db, store.userId).orderBy('number', 'desc').execute()).map((row) =>
        this.#describe(row),
      ),
    );
  }

  status(store: UserStore, id: string): Promise<ImportStatus> {
    return store.transaction(async (db) => this.#describe(await findImport(db, store.userId, id)));
  }

  /** Also dismisses a question. An import that has ended stays as it is. */
  async cancel(store: UserStore, id: string) {
    const { number } = await store.transaction((db) => findImport(db, store.userId, id));
    const running = this.#running.get(id);
    running?.stop.abort();
    await running?.started;
    const job = this.#stopWaiting(id);
    await job?.release?.();
    // One that is still in the queue has stored nothing, and will see the signal when its turn comes.
    if (job ?? (running && !running.started)) await store.transaction((db) => abandonImport(db, number, {}));
    return this.status(store, id);
  }

  async answer(store: UserStore, id: string, answers: ImportAnswers) {
    await this.status(store, id);
    const job = this.#stopWaiting(id);
    if (!job)
      throw new HaleError(
        'conflict',
        'This import is not waiting for an answer. Please import the file again.',
      );
    await this.start(store, { ...job, answers: { ...job.answers, ...answers } }, id);
    return this.status(store, id);
  }

  async undo(store: UserStore, id: string) {
    const { status, undone_at } = await this.status(store, id);
    if (status !== 'done' && !undone_at)
      throw new HaleError('conflict', 'Only a finished import can be undone.');
    await inTurn(store.userId, async () => {
      const row = await store.transaction((db) => findImport(db, store.userId, id));
      if (row.status === 'done') await undoImport(store, row.number);
    });
    return this.status(store, id);
  }

  #describe(row: ImportRow): ImportStatus {
    const status = toStatus(row, this.#running.get(row.id)?.progress);
    return this.#waiting.has(row.id) ? status : { ...status, question: null };
  }

  /** Never rejects: whatever goes wrong becomes the import's outcome. */
  async #run(store: UserStore, id: string, number: number, { release, ...task }: Job, state: Running) {
    const { signal } = state.stop;
    let outcome: ImportOutcome | undefined;
    try {
      const refusal = await runImport(store, task, {
        number,
        signal,
        onProgress: (share) => (state.progress = share),
      });
      outcome = refusal && { error: refusal.message, question: refusal.question };
    } catch (error) {
      outcome = signal.aborted ? {} : { error: explainError(error).message };
    }

    if (outcome?.question) this.#wait(id, { ...task, release });
    try {
      if (!outcome?.question) await release?.();
      if (outcome) await store.transaction((db) => abandonImport(db, number, outcome));
    } catch (error) {
      // The vault is locked or the disk is full. The next unlock sweeps up.
      explainError(error);
    } finally {
      if (this.#running.get(id) === state) this.#running.delete(id);
    }
  }

  #wait(id: string, job: Job) {
    const expiry = setTimeout(() => void this.#stopWaiting(id)?.release?.(), ANSWER_TIME_MS).unref();
    this.#waiting.set(id, { job, expiry });
  }

  #stopWaiting(id: string) {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    clearTimeout(waiting?.expiry);
    return waiting?.job;
  }
}
