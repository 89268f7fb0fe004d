import { z } from 'zod';
import { MINUTE_MS } from './dates.ts';

export const WearableService = z.enum(['fitbit', 'exist', 'whoop', 'garmin']);
export type WearableService = z.infer<typeof WearableService>;

/** Those with which a person can register an app. Garmin only pushes to a public server. */
export type OwnAppService = Exclude<WearableService, 'garmin'>;

/** How long the person has to give consent in the browser. */
export const CONSENT_LIFETIME_MS = 30 * MINUTE_MS;

/** Where each service sends the browser after consent. Only Google lets the port vary. */
export const REDIRECT_URIS: Record<WearableService, string> = {
  fitbit: 'http://127.0.0.1:18642/',
  exist: 'http://localhost:18642/',
  whoop: 'hale://oauth/whoop',
  // By way of the server's own address, which is the one that Garmin knows.
  garmin: 'hale://oauth/garmin',
};

export const Credential = z
  .string()
  .trim()
  .regex(/^[!-~]{1,2000}$/, 'Paste it exactly as the service shows it, with no spaces.');

/** The app that the person registered with a service. */
export const OAuthClient = z.object({ client_id: Credential, client_secret: Credential });
export type OAuthClient = z.infer<typeof OAuthClient>;

/** What the browser brings back. */
export const ConsentAnswer = z
  .object({ state: Credential, code: Credential.optional(), error: Credential.optional() })
  .refine(({ code, error }) => !code !== !error, 'Either a code or an error is required.');
export type ConsentAnswer = z.infer<typeof ConsentAnswer>;

export const ConnectionProblem = z.object({
  /** `connect` needs the person, `retry` may pass by itself, and `partial` is a sync that left something out. */
  kind: z.enum(['connect', 'retry', 'partial']),
  message: z.string(),
});
export type ConnectionProblem = z.infer<typeof ConnectionProblem>;

export const SyncProgress = z.object({
  /** What is being read, such as "sleep". */
  reading: z.string(),
  is_history: z.boolean(),
  done: z.number(),
  total: z.number(),
  records: z.number(),
  /** The service has asked for a pause. */
  is_waiting: z.boolean(),
});
export type SyncProgress = z.infer<typeof SyncProgress>;

/** All that leaves the server about a connection: never a token or a secret. */
export const Connection = z.object({
  service: WearableService,
  connected: z.boolean(),
  has_client: z.boolean(),
  /** On a server the app is the operator's, and a person cannot enter one. */
  set_by_operator: z.boolean().default(false),
  /** The server only connects and disconnects: it neither reports on syncs nor deletes their data. */
  is_basic: z.boolean().optional(),
  awaiting_consent: z.boolean(),
  synced_at: z.string().nullable(),
  progress: SyncProgress.nullable(),
  problem: ConnectionProblem.nullable(),
});
export type Connection = z.infer<typeof Connection>;

/** `revoked` is false when the service may still list Hale as allowed. */
export const Disconnection = z.object({ revoked: z.boolean() });

export const RefreshResult = z.object({ status: z.string(), message: z.string().default('') });
export type RefreshResult = z.infer<typeof RefreshResult>;
