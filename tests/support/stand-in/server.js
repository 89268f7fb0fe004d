import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { once } from 'node:events';
import { Backend } from '../backend.js';
import { authRoutes } from './auth.js';
import { specifiedRoutes } from './specified-api.js';

/**
 * Someone else's server: only the specification's calls, with mail, text messages and a social login.
 * The real backend behind it keeps the accounts and the data.
 */
export class StandInServer {
  backend = new Backend();
  url;
  /** `{ to, link, code }` */
  mails = [];
  /** `{ to, code }` */
  texts = [];
  /** As in "POST /api/v1/chat". */
  requests = [];
  /** Forces a fault: may give a response, or a promise of one, in place of the server's. */
  intercept;
  #listener;

  get details() {
    return { url: this.url, publicKey: 'hale-local', apiUrl: this.url };
  }

  get env() {
    return { HALE_SUPABASE_URL: this.url, HALE_SUPABASE_KEY: 'hale-local', HALE_API_URL: this.url };
  }

  async start() {
    await this.backend.start();
    const app = new Hono()
      .use(async (c, next) => {
        this.requests.push(`${c.req.method} ${c.req.path}`);
        return (await this.intercept?.(c.req)) ?? next();
      })
      .route('/auth/v1', authRoutes(this))
      .all('/rest/v1/*', (c) => this.forward(c))
      .route('/', specifiedRoutes(this))
      .notFound((c) => c.json({ detail: 'Not Found' }, 404));
    this.#listener = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false });
    await this.goOnline();
    return this;
  }

  async goOnline() {
    await once(this.#listener.listen(this.url ? new URL(this.url).port : 0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#listener.address().port}`;
  }

  async goOffline() {
    const closed = new Promise((resolve) => this.#listener.close(resolve));
    this.#listener.closeAllConnections();
    await closed;
  }

  async stop() {
    await this.goOffline();
    await this.backend.stop();
  }

  /** Passes a request on to the real backend, with any part of it replaced. */
  async forward({ req }, { search = new URL(req.url).search, body, accept = req.header('Accept') } = {}) {
    const headers = new Headers({ ...req.header(), accept });
    headers.delete('Content-Length');
    const answer = await fetch(this.backend.url + req.path + search, {
      method: req.method,
      headers,
      body: body ? JSON.stringify(body) : (await req.text()) || undefined,
    });
    return new Response(answer.body, { status: answer.status, headers: [...answer.headers] });
  }
}
