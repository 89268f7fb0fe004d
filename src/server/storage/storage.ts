import type { Db } from './schema.ts';

/** Who is calling. It comes from a verified token, never from a path or a body. */
export interface Identity {
  userId: string;
  sessionId: string;
}

export interface UserStore {
  readonly userId: string;
  /** Keep the work short: it must never wait for a model or the network, or start another transaction. */
  transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
}

export interface Storage {
  forUser(identity: Identity): UserStore;
  /** Removes the account with everything it holds, and counts the rows that went. */
  deleteUser(identity: Identity): Promise<number>;
}
