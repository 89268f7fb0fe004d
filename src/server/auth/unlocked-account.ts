import { randomBytes, randomUUID } from 'node:crypto';
import type { AccountFolders } from '#server/storage/vault/account-folders.ts';
import { type KeyFile, wrapForSession } from '#server/storage/vault/key-file.ts';
import { KEY_BYTES } from '#server/storage/vault/key-wrap.ts';
import type { Vault } from '#server/storage/vault/vault.ts';
import { AuthError } from './auth-error.ts';
import { type SessionRecord, type User, authTables, readUser } from './records.ts';
import { type RefreshToken, encodeRefreshToken } from './refresh-token.ts';

/** Without a keychain every start is a new session, so the longest unused ones make way. */
const MAX_SESSIONS = 50;
const REUSE_INTERVAL_MS = 10_000;

export interface Grant {
  user: User;
  session: SessionRecord;
  refreshToken: string;
}

/** An account whose vault is open, and its sessions. */
export class UnlockedAccount {
  readonly vault: Vault;
  readonly #folders: AccountFolders;
  readonly #vaultKey: Buffer;
  #keys: KeyFile;
  /** Sessions that have shown their secret to this process. Only they keep the vault open. */
  readonly #present = new Set<string>();

  constructor(folders: AccountFolders, account: string, vaultKey: Buffer) {
    this.#folders = folders;
    this.#vaultKey = vaultKey;
    this.#keys = folders.readKeys(account);
    this.vault = folders.openVault(account, vaultKey);
  }

  get inUse() {
    return this.#present.size > 0;
  }

  hasSession(session: string) {
    return this.#present.has(session);
  }

  async startSession(): Promise<Grant> {
    const now = new Date().toISOString();
    const session = { id: randomUUID(), counter: 0, created_at: now, refreshed_at: now };
    const secret = randomBytes(KEY_BYTES);
    const { user, others } = await this.vault.transaction(async (db) => {
      const tables = authTables(db);
      const others = await tables
        .selectFrom('auth_sessions')
        .select('id')
        .orderBy('refreshed_at', 'desc')
        .execute();
      await tables.insertInto('auth_sessions').values(session).execute();
      await tables.updateTable('auth_user').set({ last_sign_in_at: now }).execute();
      return { user: await readUser(db), others };
    });

    const wrap = wrapForSession(user.id, session.id, secret, this.#vaultKey);
    this.#saveSessions({ ...this.#keys.sessions, [session.id]: wrap });
    const surplus = new Set(others.slice(MAX_SESSIONS - 1).map(({ id }) => id));
    if (surplus.size > 0) await this.endSessions((id) => surplus.has(id));
    return this.#grant(user, session, secret);
  }

  async rotate(token: RefreshToken): Promise<Grant> {
    const rotated = await this.vault.transaction(async (db) => {
      const tables = authTables(db);
      const stored = await tables
        .selectFrom('auth_sessions')
        .selectAll()
        .where('id', '=', token.session)
        .executeTakeFirst();
      if (!stored) return undefined;
      const behind = stored.counter - token.counter;
      const justRotated = Date.now() - Date.parse(stored.refreshed_at) < REUSE_INTERVAL_MS;
      // One step behind is a client that lost our last answer. Further behind is a replay.
      if (behind > 1 && !justRotated) return undefined;
      if (behind > 0) return { user: await readUser(db), session: stored };

      const session = { ...stored, counter: token.counter + 1, refreshed_at: new Date().toISOString() };
      await tables.updateTable('auth_sessions').set(session).where('id', '=', session.id).execute();
      return { user: await readUser(db), session };
    });
    if (rotated) return this.#grant(rotated.user, rotated.session, token.secret);

    await this.endSessions((id) => id === token.session);
    throw new AuthError(400, 'refresh_token_already_used', 'Invalid Refresh Token: Already Used');
  }

  async endSessions(ends: (session: string) => boolean) {
    const kept = Object.entries(this.#keys.sessions).filter(([id]) => !ends(id));
    this.#saveSessions(Object.fromEntries(kept));
    for (const id of this.#present) if (ends(id)) this.#present.delete(id);
    const keptIds = kept.map(([id]) => id);
    await this.vault.transaction((db) =>
      authTables(db).deleteFrom('auth_sessions').where('id', 'not in', keptIds).execute(),
    );
  }

  #saveSessions(sessions: KeyFile['sessions']) {
    const keys = { ...this.#keys, sessions };
    this.#folders.writeKeys(keys);
    this.#keys = keys;
  }

  #grant(user: User, session: SessionRecord, secret: Buffer): Grant {
    this.#present.add(session.id);
    const token = { account: user.id, session: session.id, secret, counter: session.counter };
    return { user, session, refreshToken: encodeRefreshToken(token, this.#vaultKey) };
  }
}
