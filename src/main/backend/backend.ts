import type { Server } from '#shared/server.ts';

/** Where main sends the specification's calls. */
export interface Backend {
  /** Of Auth and the data store. */
  readonly url: string;
  readonly publicKey: string;
  /** Absent for the embedded backend. */
  readonly server?: Server;
  readonly fetch: typeof fetch;
  /** False while it is known to be out of reach. */
  answers(): Promise<boolean>;
  /** It has restarted or gone out of reach, so the session must be reopened before it is used again. */
  onInterruption(listener: () => void): void;
}
