import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import { type AuthState, OFFLINE, type Standing } from '#shared/auth.ts';
import { logError } from '#shared/diagnostics.ts';
import { HaleError } from '#shared/errors.ts';
import type { Backend } from '../backend/backend.ts';
import { AuthClient } from './auth-client.ts';
import { answerOf } from './auth-errors.ts';
import { AUTH_CALLBACK } from './auth-link.ts';
import type { SessionStorage } from './session-storage.ts';
import { type StoredSession, expiresSoon, factorsOf, owesSecondFactor } from './stored-session.ts';

/** A restored session also reports SIGNED_IN, but its vault stays shut until a refresh. */
const SHOWN_EVENTS = ['TOKEN_REFRESHED', 'MFA_CHALLENGE_VERIFIED', 'SIGNED_OUT'];
const FIRST_RECONNECT_MS = 1000;
const LONGEST_RECONNECT_MS = 15_000;

/** Who is signed in, and to which backend. Tokens stay here: the renderer only ever sees the `AuthState`. */
export class Session {
  readonly #storage: SessionStorage;
  readonly #listeners: ((state: AuthState) => void)[] = [];
  #client: AuthClient;
  #state: AuthState = { status: 'loading', keychain: 'available' };
  /** Pending while a stored session is being reopened. Calls wait for it. */
  #settled = Promise.withResolvers<undefined>();
  /** Set while a server is out of reach. */
  #outage?: { attempts: number; next: NodeJS.Timeout };
  #owesNewPassword = false;

  constructor(backend: Backend, storage: SessionStorage) {
    this.#storage = storage;
    this.#client = this.#connect(backend);
    void this.reopen();
  }

  get state() {
    return this.#state;
  }

  get client() {
    return this.#client;
  }

  get auth() {
    return this.#client.supabase.auth;
  }

  get isHosted() {
    return Boolean(this.#client.backend.server);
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

  /** Goes on with the session that is stored for that backend, if there is one. */
  async moveTo(backend: Backend) {
    const left = this.#client;
    this.#client = this.#connect(backend);
    await Promise.all([left.supabase.auth.dispose(), this.reopen()]);
  }

  async signUp(credentials: { email: string; password: string }) {
    const options = this.isHosted ? { emailRedirectTo: AUTH_CALLBACK } : undefined;
    const { session } = await answerOf(this.auth.signUp({ ...credentials, options }));
    this.admit(session);
    return { needsConfirmation: !session };
  }

  async signIn(credentials: { email: string; password: string }) {
    this.admit((await answerOf(this.auth.signInWithPassword(credentials))).session);
  }

  /** Announces a session that supabase-js has just stored. */
  admit(session: StoredSession | null, { owesNewPassword = false } = {}) {
    this.#owesNewPassword = owesNewPassword;
    this.#show(session);
  }

  /** A link may come while any screen is showing, or none, so its failure is part of the state. */
  reportLinkProblem(linkProblem: string) {
    if (this.#state.status === 'signed-out') this.#publish({ status: 'signed-out', linkProblem });
  }

  async signOut() {
    await this.#client.signOut();
    this.admit(null);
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
    if (!this.#outage) await this.#settled.promise;
    // Left to supabase-js, this refresh could wait for as long as the backend is away.
    if (!this.#fault && expiresSoon(await this.#client.stored())) await this.reopen();
    if (this.#fault) throw new HaleError('unavailable', this.#fault);
    return this.#client.stored();
  }

  /** The signed-in person, once their data can be reached. */
  async caller() {
    const session = await this.ready();
    if (!session || this.#state.status !== 'signed-in')
      throw new HaleError('unauthenticated', 'Please sign in.');
    return { userId: session.user.id, accessToken: session.access_token };
  }

  get #fault() {
    if (this.#outage) return OFFLINE;
    return this.#state.status === 'unavailable' ? this.#state.message : undefined;
  }

  #connect(backend: Backend) {
    const client = new AuthClient(backend, this.#storage, (reason) => void this.#showFault(reason));
    client.supabase.auth.onAuthStateChange((event, session) => {
      if (SHOWN_EVENTS.includes(event)) this.#show(session);
    });
    backend.onInterruption(() => {
      if (client !== this.#client) return;
      void (backend.server ? this.#showFault(OFFLINE) : this.reopen());
    });
    return client;
  }

  async #refresh() {
    const client = this.#client;
    if (!(await client.stored())) {
      this.#show(null);
      return;
    }
    if (this.#outage && !(await client.backend.answers())) return this.#showFault(OFFLINE);

    const { data, error } = await client.refresh();
    if (isAuthRetryableFetchError(error)) return this.#showFault(error.message);
    if (error) return this.signOut();
    this.#endOutage();
    this.#show(data.session);
  }

  /** A vault's fault needs the person. A server's passes, so the screens stay and Hale keeps trying. */
  async #showFault(message: string) {
    if (this.isHosted) {
      const session = await this.#client.stored();
      if (!session) return;
      const attempts = this.#outage?.attempts ?? 0;
      this.#endOutage();
      const wait = Math.min(FIRST_RECONNECT_MS * 2 ** attempts, LONGEST_RECONNECT_MS);
      this.#outage = { attempts: attempts + 1, next: setTimeout(() => void this.reopen(), wait) };
      this.#show(session);
    } else this.#publish({ status: 'unavailable', message });
    this.#settled.resolve(undefined);
  }

  #endOutage() {
    clearTimeout(this.#outage?.next);
    this.#outage = undefined;
  }

  #show(session: StoredSession | null) {
    if (!session) this.#endOutage();
    this.#publish(this.#standingOf(session));
  }

  #standingOf(session: StoredSession | null): Standing {
    if (!session) return { status: 'signed-out' };
    const { id, email = '' } = session.user;
    if (owesSecondFactor(session))
      return { status: 'second-factor', email, factors: factorsOf(session.user) };
    if (this.#owesNewPassword) return { status: 'new-password', email };
    return { status: 'signed-in', user: { id, email } };
  }

  #publish(standing: Standing) {
    const { server } = this.#client.backend;
    const state: AuthState = {
      ...standing,
      keychain: this.#storage.keychainWorks ? 'available' : 'unavailable',
      ...(server && { server: { host: new URL(server.apiUrl).host, isOffline: Boolean(this.#outage) } }),
    };
    if (JSON.stringify(state) === JSON.stringify(this.#state)) return;
    this.#state = state;
    for (const listener of this.#listeners) listener(state);
  }
}
