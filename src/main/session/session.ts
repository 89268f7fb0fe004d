import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import type { AuthState } from '#shared/auth.ts';
import { logError } from '#shared/diagnostics.ts';
import { HaleError } from '#shared/errors.ts';
import type { Backend } from '../backend/backend.ts';
import { AuthClient } from './auth-client.ts';
import { answerOf } from './auth-errors.ts';
import type { SessionStorage } from './session-storage.ts';
import { type StoredSession, factorsOf, owesSecondFactor } from './stored-session.ts';

/** A restored session also reports SIGNED_IN, but its vault stays shut until a refresh. */
const SHOWN_EVENTS = ['TOKEN_REFRESHED', 'MFA_CHALLENGE_VERIFIED', 'SIGNED_OUT'];

/** Who is signed in. Tokens stay here: the renderer only ever sees the `AuthState`. */
export class Session {
  readonly client: AuthClient;
  readonly #storage: SessionStorage;
  readonly #listeners: ((state: AuthState) => void)[] = [];
  #state: AuthState = { status: 'loading', keychain: 'available' };
  /** Pending while a stored session is being reopened. Calls wait for it. */
  #settled = Promise.withResolvers<undefined>();

  constructor(backend: Backend, storage: SessionStorage) {
    this.#storage = storage;
    this.client = new AuthClient(backend, storage, (reason) => this.#showFault(reason));
    this.auth.onAuthStateChange((event, session) => {
      if (SHOWN_EVENTS.includes(event)) this.#show(session);
    });
    backend.onRestart(() => void this.reopen());
    void this.reopen();
  }

  get state() {
    return this.#state;
  }

  get auth() {
    return this.client.supabase.auth;
  }

  onChange(listener: (state: AuthState) => void) {
    this.#listeners.push(listener);
  }

  /** Hears when the person who was signed in no longer is. Whatever is held for them must then be dropped. */
  onLeave(listener: () => void) {
    let present = this.#state.status === 'signed-in' ? this.#state.user.id : undefined;
    this.onChange((state) => {
      if (state.status === 'loading' || state.status === 'unavailable') return;
      const userId = state.status === 'signed-in' ? state.user.id : undefined;
      if (present && present !== userId) listener();
      present = userId;
    });
  }

  async signUp(credentials: { email: string; password: string }) {
    const { session } = await answerOf(this.auth.signUp(credentials));
    this.#show(session);
    return { needsConfirmation: !session };
  }

  async signIn(credentials: { email: string; password: string }) {
    this.#show((await answerOf(this.auth.signInWithPassword(credentials))).session);
  }

  async signOut() {
    await this.client.signOut();
    this.#show(null);
  }

  /** supabase-js would keep using a token that looks valid, but only a refresh opens the vault. */
  async reopen() {
    const waiting = this.#settled;
    const settled = (this.#settled = Promise.withResolvers());
    void settled.promise.then(waiting.resolve);
    void this.#refresh()
      .catch((error: unknown) => logError('Reopening the session', error))
      .finally(() => settled.resolve(undefined));
    await settled.promise;
  }

  /** Waits until the backend can take calls with the session's token, whether or not sign-in is complete. */
  async ready() {
    await this.#settled.promise;
    if (this.#state.status === 'unavailable') throw new HaleError('unavailable', this.#state.message);
    return (await this.auth.getSession()).data.session;
  }

  /** The signed-in person, once their data can be reached. */
  async caller() {
    const session = await this.ready();
    if (!session || this.#state.status !== 'signed-in')
      throw new HaleError('unauthenticated', 'Please sign in.');
    return { userId: session.user.id, accessToken: session.access_token };
  }

  async #refresh() {
    if (!(await this.client.stored())) {
      this.#show(null);
      return;
    }
    const { error } = await this.client.refresh();
    if (isAuthRetryableFetchError(error)) this.#showFault(error.message);
    else if (error) await this.signOut();
  }

  #showFault(message: string) {
    this.#publish({ status: 'unavailable', message, keychain: this.#keychain });
    this.#settled.resolve(undefined);
  }

  #show(session: StoredSession | null) {
    const keychain = this.#keychain;
    if (!session) {
      this.#publish({ status: 'signed-out', keychain });
      return;
    }
    const { id, email = '' } = session.user;
    this.#publish(
      owesSecondFactor(session)
        ? { status: 'second-factor', email, factors: factorsOf(session.user), keychain }
        : { status: 'signed-in', user: { id, email }, keychain },
    );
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
