import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { once } from 'node:events';
import { exist } from './exist.js';
import { fitbit } from './fitbit.js';
import { garmin } from './garmin.js';
import { authority } from './oauth.js';
import { whoop } from './whoop.js';

const SERVICES = { fitbit, exist, whoop, garmin };

/** Stand-ins for Google Health, Exist, WHOOP and Garmin on one local port, written from their documentation. */
export class WearableServices {
  url;
  /** Every request so far, as `{ method, path, query, body }`. */
  requests;
  #faults;
  #app;
  #server;

  constructor() {
    this.reset();
  }

  /** What sends Hale here. */
  get env() {
    return { HALE_WEARABLES_URL: this.url };
  }

  /** Forgets everything. `this.fitbit` and the others then hold each service's `data` and grants. */
  reset() {
    this.requests = [];
    this.#faults = [];
    this.#app = new Hono().use(async (c, next) => {
      const { method, path } = c.req;
      this.requests.push({ method, path, query: c.req.query(), body: await c.req.text() });
      const fault = this.#faults.find(({ matches, times }) => times > 0 && matches(c.req.url));
      if (fault) fault.times--;
      return (await fault?.answer(c)) ?? next();
    });
    for (const [name, { oauth, data, routes }] of Object.entries(SERVICES)) {
      this[name] = Object.assign(authority(this.#app, oauth), { data: data() });
      routes(this.#app, this[name]);
    }
  }

  async start() {
    const fetch = (...args) => this.#app.fetch(...args);
    this.#server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
    await once(this.#server, 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  sent = (part) => this.requests.filter(({ path }) => path.includes(part));

  /** Answers the next requests whose address has `part`. An answer of undefined lets one through. */
  fail(part, answer, times = 1) {
    const fault = { matches: (url) => url.includes(part), answer, times };
    this.#faults.push(fault);
    return () => void (fault.times = 0);
  }

  /** Drops every connection until the returned function is called. */
  goOffline = () => this.fail('/', (c) => (c.env.incoming.socket.destroy(), c.body(null)), Infinity);

  /** Holds the next such request until `release`. `reached` resolves when it has come. */
  hold(part) {
    const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
    this.fail(part, () => (reached.resolve(), released.promise));
    return { reached: reached.promise, release: () => released.resolve() };
  }

  /** Plays the person in the browser, and returns the address that the service sends them back to. */
  async consent(consentPage) {
    if (!consentPage.startsWith(`${this.url}/`)) throw new Error('That consent page is not a stand-in’s.');
    const response = await fetch(consentPage, { redirect: 'manual' });
    if (response.status !== 302) throw new Error(await response.text());
    return response.headers.get('Location');
  }
}
