import { createClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { HaleError, codeForStatus } from '#shared/errors.ts';
import type { Backend } from '../backend/backend.ts';
import type { SessionStorage } from './session-storage.ts';
import { StoredSession } from './stored-session.ts';

const ErrorBody = z.object({ message: z.string() });

async function messageOf(response: Response) {
  const body: unknown = await response.json().catch(() => undefined);
  return ErrorBody.safeParse(body).data?.message ?? `Request failed: ${response.status}`;
}

/** The unmodified supabase-js client of one backend, kept from ending a session over a passing fault. */
export class AuthClient {
  readonly supabase;
  readonly backend: Backend;
  readonly #storage: SessionStorage;
  readonly #storageKey = 'hale-embedded';
  readonly #onHold: (reason: string) => void;
  /** Set while a refresh waits to be tried again or given up. */
  #held?: PromiseWithResolvers<undefined>;
  #isLeaving = false;

  constructor(backend: Backend, storage: SessionStorage, onHold: (reason: string) => void) {
    this.backend = backend;
    this.#storage = storage;
    this.#onHold = onHold;
    this.supabase = createClient(backend.url, backend.publicKey, {
      auth: { flowType: 'pkce', detectSessionInUrl: false, storage, storageKey: this.#storageKey },
      global: { fetch: this.#fetch },
    });
  }

  /** Unlike `getSession`, this never waits for the backend. */
  async stored() {
    const text = await this.#storage.getItem(this.#storageKey);
    return text ? StoredSession.safeParse(JSON.parse(text)).data : undefined;
  }

  refresh() {
    this.#held?.resolve(undefined);
    return this.supabase.auth.refreshSession();
  }

  async signOut() {
    this.#isLeaving = true;
    this.#held?.resolve(undefined);
    await this.supabase.auth.signOut({ scope: 'local' }).finally(() => (this.#isLeaving = false));
    // When the backend cannot be told, supabase-js may keep the session.
    await this.#storage.removeItem(this.#storageKey);
  }

  /** A route under /auth/v1 that supabase-js has no call for. */
  async request(method: 'GET' | 'POST', path: string, { body, token }: { body?: object; token?: string } = {}) {
    const { url, publicKey } = this.backend;
    const response = await this.backend.fetch(`${url}/auth/v1${path}`, {
      method,
      headers: {
        apikey: publicKey,
        Authorization: `Bearer ${token ?? publicKey}`,
        'Content-Type': 'application/json',
        'X-Supabase-Api-Version': '2024-01-01',
      },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new HaleError(codeForStatus(response.status), await messageOf(response));
    const text = await response.text();
    return text ? (JSON.parse(text) as unknown) : undefined;
  }

  /**
   * Given a 503, supabase-js retries a refresh in silence for half a minute, then caches the failure for another.
   * Holding the request instead shows the cause at once, and lets "Try again" work at once.
   */
  readonly #fetch: typeof fetch = async (input, init) => {
    const isRefresh = typeof input === 'string' && input.endsWith('grant_type=refresh_token');
    if (!isRefresh) return this.backend.fetch(input, init);
    for (;;) {
      const response = await this.backend.fetch(input, init);
      if (response.status !== 503) return response;
      if (!(await this.#hold(await messageOf(response))))
        return Response.json({ message: 'Signed out' }, { status: 400 });
    }
  };

  /** True when the refresh should be tried again. */
  async #hold(reason: string) {
    if (!this.#isLeaving) {
      this.#held = Promise.withResolvers();
      this.#onHold(reason);
      await this.#held.promise;
    }
    return !this.#isLeaving;
  }
}
