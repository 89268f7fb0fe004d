/** Where main sends the specification's calls. */
export interface Backend {
  readonly url: string;
  readonly publicKey: string;
  readonly fetch: typeof fetch;
  /** The backend has forgotten its signing key and locked its vaults. Requests wait for its next run. */
  onRestart(listener: () => void): void;
}
