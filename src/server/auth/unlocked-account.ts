import { randomBytes, randomUUID } from 'node:crypto';
import { BackupKeeper } from '#server/backups/backup-keeper.ts';
import type { AccountFolders } from '#server/storage/vault/account-folders.ts';
import { lockedVault } from '#server/storage/vault/faults.ts';
import { wrapForSession } from '#server/storage/vault/key-file.ts';
import { KEY_BYTES } from '#server/storage/vault/key-wrap.ts';
import type { Vault } from '#server/storage/vault/vault.ts';
import { logError } from '#shared/diagnostics.ts';
import { AuthError } from './auth-error.ts';
import { type KeyChanges, Keyring } from './keyring.ts';
import { type SessionRecord, type User, authTables, readUser } from './records.ts';
import { type RefreshToken, encodeRefreshToken } from './refresh-token.ts';
import type { Factor } from './totp.ts';

/** Without a keychain every start is a new session, so the longest unused ones make way. */
const MAX_SESSIONS = 50;
const REUSE_INTERVAL_MS = 10_000;

export interface Grant {
  user: User;
  session: SessionRecord;
  codeGivenAt: string | undefined;
  refreshToken: string;
}

type SessionFilter = (session: string) => boolean;

/** An account whose vault is open, and its sessions. */
export class UnlockedAccount {
  readonly vault: Vault;
  readonly keyring: Keyring;
  readonly backups: BackupKeeper;
  /** The sessions that have shown their secret to this process, with it. Only they keep the vault open. */
  readonly #present = new Map<string, Buffer>();

  constructor(folders: AccountFolders, account: string, vaultKey: Buffer) {
    this.keyring = new Keyring(folders, account, vaultKey);
    this.vault = folders.openVault(account, vaultKey);
    this.backups = new BackupKeeper(folders.backupsOf(account), this.vault, vaultKey);
  }

  get inUse() {
    return this.#present.size > 0;
  }

  hasSession(session: string) {
    return this.#present.has(session);
  }

  /** Such a session exists only in memory: nothing on disk lets its token open the vault. */
  awaitsCode(session: string) {
    return this.hasSession(session) && !(session in this.keyring.keys.sessions);
  }

  keyWhileAwaitingCode(session: string) {
    return this.awaitsCode(session) ? this.keyring.vaultKey : undefined;
  }

  user() {
    return this.vault.transaction((db) => readUser(db, this.keyring.keys.factors));
  }

  async startSession(): Promise<Grant> {
    const now = new Date().toISOString();
    const session = { id: randomUUID(), counter: 0, created_at: now, refreshed_at: now };
    const secret = randomBytes(KEY_BYTES);
    await this.vault.transaction(async (db) => {
      await authTables(db).insertInto('auth_sessions').values(session).execute();
      await authTables(db).updateTable('auth_user').set({ last_sign_in_at: now }).execute();
    });
    if (!this.keyring.needsCode) await this.#store(session.id, secret, () => false, {});
    return this.#grant(session, secret);
  }

  /** Raises a session to aal2, saves the factors, and ends the sessions that have given no code. */
  async acceptCode(id: string, factors: Factor[]): Promise<Grant> {
    const [secret, session] = [this.#present.get(id), await this.#record(id)];
    if (!secret || !session) throw lockedVault();
    const codeGivenAt = { ...this.keyring.keys.codeGivenAt, [id]: new Date().toISOString() };
    await this.#store(id, secret, (other) => !(other in codeGivenAt), { factors, codeGivenAt });
    return this.#grant(await this.#advance(session, session.counter), secret);
  }

  async rotate({ session: id, counter, secret }: RefreshToken): Promise<Grant> {
    const stored = await this.#record(id);
    if (stored) {
      const behind = stored.counter - counter;
      if (behind <= 0) return this.#grant(await this.#advance(stored, counter), secret);
      // One step behind is a client that lost our last answer. Further behind is a replay.
      const justRotated = Date.now() - Date.parse(stored.refreshed_at) < REUSE_INTERVAL_MS;
      if (behind === 1 || justRotated) return this.#grant(stored, secret);
    }
    await this.endSessions((session) => session === id);
    throw new AuthError(400, 'refresh_token_already_used', 'Invalid Refresh Token: Already Used');
  }

  /** The sessions end in the same write that makes the `changes`. */
  async endSessions(ends: SessionFilter, changes: KeyChanges = {}) {
    const sessions = Object.entries(changes.sessions ?? this.keyring.keys.sessions);
    this.keyring.save({ ...changes, sessions: Object.fromEntries(sessions.filter(([id]) => !ends(id))) });
    for (const id of this.#present.keys()) if (ends(id)) this.#present.delete(id);

    // Only tidying: a failure here must not read as if the changes had not been made.
    const live = [...Object.keys(this.keyring.keys.sessions), ...this.#present.keys()];
    await this.vault
      .transaction((db) => authTables(db).deleteFrom('auth_sessions').where('id', 'not in', live).execute())
      .catch((error: unknown) => logError('Clearing ended sessions', error));
  }

  /** Gives a session its wrap, with which it can reopen the vault after a restart. */
  async #store(id: string, secret: Buffer, ends: SessionFilter, changes: KeyChanges) {
    const { account, vaultKey, keys } = this.keyring;
    const sessions = { ...keys.sessions, [id]: wrapForSession(account, id, secret, vaultKey) };
    const others = await this.vault.transaction((db) =>
      authTables(db)
        .selectFrom('auth_sessions')
        .select('id')
        .where('id', 'in', Object.keys(keys.sessions))
        .where('id', '!=', id)
        .orderBy('refreshed_at', 'desc')
        .execute(),
    );
    const surplus = new Set(others.slice(MAX_SESSIONS - 1).map((other) => other.id));
    await this.endSessions((other) => ends(other) || surplus.has(other), { ...changes, sessions });
  }

  #record(id: string) {
    return this.vault.transaction((db) =>
      authTables(db).selectFrom('auth_sessions').selectAll().where('id', '=', id).executeTakeFirst(),
    );
  }

  async #advance(stored: SessionRecord, from: number) {
    const session = { ...stored, counter: from + 1, refreshed_at: new Date().toISOString() };
    await this.vault.transaction((db) =>
      authTables(db).updateTable('auth_sessions').set(session).where('id', '=', session.id).execute(),
    );
    return session;
  }

  async #grant(session: SessionRecord, secret: Buffer): Promise<Grant> {
    const user = await this.user();
    this.#present.set(session.id, secret);
    const token = { account: user.id, session: session.id, secret, counter: session.counter };
    return {
      user,
      session,
      codeGivenAt: this.keyring.keys.codeGivenAt[session.id],
      refreshToken: encodeRefreshToken(token, this.keyring.vaultKey),
    };
  }
}
