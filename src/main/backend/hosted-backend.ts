import { net } from 'electron';
import { OFFLINE } from '#shared/auth.ts';
import { HaleError } from '#shared/errors.ts';
import type { Server } from '#shared/server.ts';
import type { Backend } from './backend.ts';
import { send } from './send.ts';

const PROBE_DEADLINE_MS = 6000;
/** A slow answer is normal for a chat turn or an upload, so silence only prompts a probe. */
const SILENCE_MS = 8000;
const GATEWAY_FAULTS = [502, 503, 504];

/** Chromium would otherwise keep answers in its disk cache, and follow a redirect to any address. */
const PRIVATE: RequestInit = { cache: 'no-store', credentials: 'omit', redirect: 'error' };

/** A server, reached through Chromium's network stack and so through the system's proxy and certificates. */
export class HostedBackend implements Backend {
  readonly server: Server;
  readonly url: string;
  readonly publicKey: string;
  readonly #listeners: (() => void)[] = [];
  /** Aborted when the server is found to be out of reach, which ends the requests that would hang. */
  #untilOutage = new AbortController();
  #probing?: Promise<boolean>;

  constructor(server: Server) {
    this.server = server;
    this.url = server.url;
    this.publicKey = server.publicKey;
  }

  readonly fetch: typeof fetch = async (input, init) => {
    const url = input instanceof Request ? input.url : input.toString();
    const signal = AbortSignal.any([this.#untilOutage.signal, ...(init?.signal ? [init.signal] : [])]);
    const watch = setInterval(() => void this.#check(), SILENCE_MS);
    try {
      const response = await send(url, { ...init, ...PRIVATE, signal });
      if (GATEWAY_FAULTS.includes(response.status)) void this.#check();
      return response;
    } catch (cause) {
      init?.signal?.throwIfAborted();
      void this.#check();
      throw new HaleError('unavailable', OFFLINE, { cause });
    } finally {
      clearInterval(watch);
    }
  };

  answers() {
    this.#probing ??= this.probe()
      .then(({ auth, api }) => Boolean(auth && api))
      .finally(() => (this.#probing = undefined));
    return this.#probing;
  }

  onInterruption(listener: () => void) {
    this.#listeners.push(listener);
  }

  /** The status that each host gives, if it is up. A refusal counts, since a server need not have these routes. */
  async probe() {
    const [auth, api] = await Promise.all([
      statusOf(`${this.url}/auth/v1/settings`, { apikey: this.publicKey }),
      statusOf(`${this.server.apiUrl}/health`),
    ]);
    return { auth, api };
  }

  async #check() {
    if (this.#probing || (await this.answers())) return;
    this.#untilOutage.abort();
    this.#untilOutage = new AbortController();
    for (const listener of this.#listeners) listener();
  }
}

async function statusOf(url: string, headers?: Record<string, string>) {
  try {
    const signal = AbortSignal.timeout(PROBE_DEADLINE_MS);
    const response = await net.fetch(url, { ...PRIVATE, headers, signal });
    await response.arrayBuffer();
    return response.status < 500 ? response.status : undefined;
  } catch {
    return undefined;
  }
}
