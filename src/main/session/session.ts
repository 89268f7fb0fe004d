import {
  type AuthError,
  type Session as SupabaseSession,
  createClient,
  isAuthRetryableFetchError,
} from '@supabase/supabase-js';
import { z } from 'zod';
import type { AuthState } from '#shared/auth.ts';
import { logError } from '#shared/diagnostics.ts';
import { HaleError, codeForStatus } from '#shared/errors.ts';
import type { Backend } from '../backend/backend.ts';
import type { SessionStorage } from './session-storage.ts';

const STORAGE_KEY = 'hale-embedded';

const toHaleError = ({ status, message }: AuthError) => new HaleError(codeForStatus(status ?? 0), message);

/** Who is signed in. Tokens stay here: the renderer only ever sees the `AuthState`. */
export class Session {
  readonly supabase;
  readonly #backend: Backend;
  readonly #storage: SessionStorage;
  readonly #listeners: ((state: AuthState) => void)[] = [];
  #state: AuthState = { status: 'loading', keychain: 'available' };
  /** Pending while a stored session is being reopened. Calls wait for it. */
  #settled = Promise.withResolvers<undefined>();
  /** Set while a refresh waits for the person to choose between trying again and signing out. */
  #held?: PromiseWithResolvers<'retry' | 'abandon'>;

  constructor(backend: Backend, storage: SessionStorage) {
    this.#backend = backend;
    this.#storage = storage;
    this.supabase = createClient(backend.url, backend.publicKey, {
      auth: { flowType: 'pkce', detectSessionInUrl: false, storage, storageKey: STORAGE_KEY },
      global: { fetch: this.#fetch },
    });
    this.supabase.auth.onAuthStateChange((event, session) => {
      // A restored session also reports SIGNED_IN, but its vault stays shut until a refresh.
      if (event === 'TOKEN_REFRESHED' || event === 'SIGNED_OUT') this.#show(session);
    });
    backend.onRestart(() => void this.reopen());
    void this.reopen();
  }

  get state() {
    return this.#state;
  }

  onChange(listener: (state: AuthState) => void) {
    this.#listeners.push(listener);
  }

  /** Hears when the person who was signed in no longer is. Whatever is held for them must then be dropped. */
  onLeave(listener: () => void) {
    let present = this.#state.status === 'signed-in' ? this.#state.user.id : undefined;
    this.onChange((state) => {
      if (state.status !== 'signed-in' && state.status !== 'signed-out') return;
      const userId = state.status === 'signed-in' ? state.user.id : undefined;
      if (present && present !== userId) listener();
      present = userId;
    });
  }

  async signUp(credentials: { email: string; password: string }) {
    const { data, error } = await this.supabase.auth.signUp(credentials);
    if (error) throw toHaleError(error);
    this.#show(data.session);
    return { needsConfirmation: !data.session };
  }

  async signIn(credentials: { email: string; password: string }) {
    const { data, error } = await this.supabase.auth.signInWithPassword(credentials);
    if (error) throw toHaleError(error);
    this.#show(data.session);
  }

  async signOut() {
    this.#held?.resolve('abandon');
    await this.supabase.auth.signOut({ scope: 'local' });
    // When the backend cannot be told, supabase-js may keep the session.
    await this.#storage.removeItem(STORAGE_KEY);
    this.#show(null);
  }

  /** supabase-js would keep using a token that looks valid, but only a refresh opens the vault. */
  async reopen() {
    const waiting = this.#settled;
    const settled = (this.#settled = Promise.withResolvers());
    void settled.promise.then(waiting.resolve);
    this.#held?.resolve('retry');
    void this.#refresh()
      .catch((error: unknown) => logError('Reopening the session', error))
      .finally(() => settled.resolve(undefined));
    await settled.promise;
  }

  /** The signed-in person, once their data can be reached. */
  async caller() {
    await this.#settled.promise;
    if (this.#state.status === 'unavailable') throw new HaleError('unavailable', this.#state.message);
    const { session } = (await this.supabase.auth.getSession()).data;
    if (!session) throw new HaleError('unauthenticated', 'Please sign in.');
    return { userId: session.user.id, accessToken: session.access_token };
  }

  async #refresh() {
    if (!(await this.#storage.getItem(STORAGE_KEY))) {
      this.#show(null);
      return;
    }
    const { error } = await this.supabase.auth.refreshSession();
    if (isAuthRetryableFetchError(error)) this.#showFault(error.message);
    else if (error) await this.signOut();
  }

  /**
   * Given a 503, supabase-js retries a refresh in silence for half a minute, then caches the failure for another.
   * Holding the request instead shows the cause at once, and lets "Try again" work at once.
   */
  readonly #fetch: typeof fetch = async (input, init) => {
    const isRefresh = typeof input === 'string' && input.endsWith('grant_type=refresh_token');
    for (;;) {
      const response = await this.#backend.fetch(input, init);
      if (!isRefresh || response.status !== 503) return response;

      const held = (this.#held = Promise.withResolvers());
      this.#showFault(z.object({ message: z.string() }).parse(await response.json()).message);
      if ((await held.promise) === 'abandon')
        return Response.json({ message: 'Signed out' }, { status: 400 });
    }
  };

  #showFault(message: string) {
    this.#publish({ status: 'unavailable', message, keychain: this.#keychain });
    this.#settled.resolve(undefined);
  }

  #show(session: SupabaseSession | null) {
    const keychain = this.#keychain;
    const user = session && { id: session.user.id, email: session.user.email ?? '' };
    this.#publish(user ? { status: 'signed-in', user, keychain } : { status: 'signed-out', keychain });
  }

  get #keychain() {
    return this.#storage.keychainWorks ? 'available' : 'unavailable';
  }

  #publish(state: AuthState) {
    if (JSON.stringify(state) === JSON.stringify(this.#state)) return;
    this.#state = state;
    for (const listener of this.#listeners) listener(state);
  }
}
