import { type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { logError } from '#shared/diagnostics.ts';
import type { ApiClient } from '../api-client.ts';
import { type Listing, arrivals, listFolder } from './arrivals.ts';

/** A file that has not changed for this long has been written. */
const SETTLE_MS = 3000;
const DEBOUNCE_MS = 250;
/** Network and cloud folders do not always report a change. */
const RECHECK_MS = 60_000;

const Watched = z.object({ path: z.string(), known: z.record(z.string(), z.string()) });
const Row = z.object({ id: z.string(), user_id: z.string(), object_data: Watched });
type Row = z.infer<typeof Row>;

const OBJECT = { object_type: 'watched_folder' };

/** Imports the new files of the signed-in person's folder. The path and the files seen are kept in their vault. */
export class FolderWatcher {
  readonly #api: ApiClient;
  readonly #importFile: (path: string) => Promise<void>;
  #running = new AbortController();

  constructor(api: ApiClient, importFile: (path: string) => Promise<void>) {
    this.#api = api;
    this.#importFile = importFile;
  }

  async folder() {
    const path = (await this.#read())?.object_data.path;
    if (!path) return null;
    return { path, isReachable: await listFolder(path).then(Boolean, () => false) };
  }

  /** What the folder already holds is left alone. */
  async choose(path: string) {
    const object_data = { path, known: await listFolder(path) };
    await this.forget();
    await this.#api.store(z.unknown(), (db) => db.from('object_store').insert({ ...OBJECT, object_data }));
    this.resume();
  }

  async forget() {
    await this.#api.store(z.unknown(), (db, user_id) =>
      db
        .from('object_store')
        .delete()
        .match({ ...OBJECT, user_id }),
    );
    this.pause();
  }

  /** Also finds the files that arrived while Hale was closed. */
  resume() {
    this.pause();
    const { signal } = (this.#running = new AbortController());
    this.#watch(signal).catch((error: unknown) => signal.aborted || logError('Watching a folder', error));
  }

  pause() {
    this.#running.abort();
  }

  async #read() {
    const rows = await this.#api.store(z.array(Row), (db, user_id) =>
      db
        .from('object_store')
        .select()
        .match({ ...OBJECT, user_id }),
    );
    return rows[0];
  }

  async #watch(signal: AbortSignal) {
    const row = await this.#read();
    if (!row) return;
    const { path, known } = row.object_data;
    let earlier: Listing = {};
    while (!signal.aborted) {
      const change = nextChange(path, signal);
      const current = await listFolder(path).catch(() => ({}));
      const { finished, isWaiting } = arrivals(known, earlier, current);
      for (const [name, stamp] of finished) {
        await this.#take(row, name, stamp, signal).catch((error: unknown) =>
          logError('Importing a new file', error),
        );
      }
      earlier = current;
      if (!isWaiting) await change.happened;
      change.close();
      await sleep(isWaiting ? SETTLE_MS : DEBOUNCE_MS, undefined, { signal });
    }
  }

  /** A file counts as seen once its import has run, whatever came of it, so an undone import stays undone. */
  async #take({ id, user_id, object_data }: Row, name: string, stamp: string, signal: AbortSignal) {
    if ((await this.#api.userId()) !== user_id || signal.aborted) return;
    await this.#importFile(join(object_data.path, name));
    object_data.known[name] = stamp;
    await this.#api.store(z.unknown(), (db) =>
      db.from('object_store').update({ object_data }).match({ id, user_id }),
    );
  }
}

/** Resolves when the folder reports a change, or when it is time to look anyway. */
function nextChange(path: string, signal: AbortSignal) {
  const { promise: happened, resolve } = Promise.withResolvers<unknown>();
  const timer = setTimeout(resolve, RECHECK_MS);
  let watcher: FSWatcher | undefined;
  try {
    watcher = watch(path, { signal }, resolve).on('error', resolve).on('close', resolve);
  } catch {
    // The folder is out of reach, so only the timer is left.
  }
  return {
    happened,
    close() {
      clearTimeout(timer);
      watcher?.close();
    },
  };
}
