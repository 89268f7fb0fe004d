import { serve } from '@hono/node-server';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { runSql } from './postgres.js';

export const PUBLIC_KEY = 'sb_publishable_fictional_key_for_tests';

const MIGRATIONS = new URL('../../../supabase/migrations/', import.meta.url);

/** What a Supabase project starts with, and the login that its operator gives the server. Once for each PostgreSQL. */
export const createRoles = (url) =>
  runSql(
    url,
    `create role anon; create role authenticated; create role service_role bypassrls;
     create role hale_server login; grant authenticated to hale_server; grant hale_server to postgres`,
  );

/** Supabase's own Auth and Data API, in this process, on a free port of 127.0.0.1. */
export class SupabaseLite {
  url;
  jwtSecret = `fictional-${randomUUID()}`;
  /** Every e-mail that it would have sent, as `{ to, subject, text, html }`. */
  mail = [];
  #databaseUrl;
  #auth;
  #app;
  #server;

  /** `auth` is the `[auth]` section of a Supabase configuration. */
  constructor(databaseUrl, auth) {
    this.#databaseUrl = databaseUrl;
    this.#auth = auth;
  }

  /** The first start applies Hale's migrations. A second keeps the port and the data. */
  async start() {
    // Loading it takes half a second, which the files that share a backend are spared.
    const { App, SUPABASE_AUTH_HELPERS_SQL } = await import('@supabase/lite');
    const { createPostgresConnection } = await import('@supabase/lite/postgres');
    const isFirst = !this.url;
    const port = isFirst ? 0 : new URL(this.url).port;
    const fetch = (request) => this.#app.fetch(request, { peerAddress: null });
    this.#server = serve({ fetch, hostname: '127.0.0.1', port, overrideGlobalObjects: false });
    await once(this.#server, 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    this.#app = new App({
      connection: createPostgresConnection({ url: this.#databaseUrl, postgresOptions: { onnotice() {} } }),
      api: { external_url: this.url, max_rows: 1000 },
      auth: {
        enabled: true,
        jwt_secret: this.jwtSecret,
        publishable_key: PUBLIC_KEY,
        site_url: this.url,
        additional_redirect_urls: ['hale://**'],
        ...this.#auth,
      },
      options: {
        server: { admin: false },
        drivers: { email: { send: async (message) => void this.mail.push(message) } },
      },
    });
    if (isFirst) await this.#migrate(SUPABASE_AUTH_HELPERS_SQL);
    return this;
  }

  async stop() {
    if (!this.#server?.listening) return;
    this.#server.close().closeAllConnections();
    await this.#app.connection.close();
  }

  async #migrate(authHelpers) {
    await this.#app.ensureSystemSchema();
    await runSql(this.#databaseUrl, authHelpers);
    for (const file of readdirSync(MIGRATIONS).toSorted()) {
      await runSql(this.#databaseUrl, readFileSync(new URL(file, MIGRATIONS), 'utf8'));
    }
  }
}
