import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { ApiClient } from '../../src/main/api-client.ts';
import { HostedBackend } from '../../src/main/backend/hosted-backend.ts';
import { parseAuthLink } from '../../src/main/session/auth-link.ts';
import { finishSignIn } from '../../src/main/session/finish-sign-in.ts';
import { Session } from '../../src/main/session/session.ts';
import { PASSWORD } from '../support/people.js';
import { StandInServer } from '../support/stand-in/server.js';

vi.mock('electron', () => ({ net: { fetch: (...args) => fetch(...args) } }));

const server = new StandInServer();
let robin;
let sessions = [];

beforeAll(async () => {
  await server.start();
  robin = await server.backend.signUp();
});
afterEach(async () => {
  server.intercept = undefined;
  await Promise.all(sessions.map((session) => session.signOut()));
  sessions = [];
});
afterAll(() => server.stop());

/** Main's session as a start of the app makes it, over the keychain's `items`. */
async function start(items = new Map(), details = server.details) {
  const session = new Session(new HostedBackend(details), {
    keychainWorks: true,
    getItem: async (key) => items.get(key) ?? null,
    setItem: async (key, value) => void items.set(key, value),
    removeItem: async (key) => void items.delete(key),
  });
  sessions.push(session);
  const statuses = new Set();
  session.onChange(({ status }) => statuses.add(status));
  await expect.poll(() => session.state.status).not.toBe('loading');
  return { session, items, statuses, api: new ApiClient(session) };
}

/** The keychain as it is a day after Robin signed in. */
async function expiredItems() {
  const { session, items } = await start();
  await session.signIn({ email: robin.email, password: PASSWORD });
  return new Map(
    [...items].map(([key, text]) => [key, JSON.stringify({ ...JSON.parse(text), expires_at: 1 })]),
  );
}

const listPlans = (api) => api.send('GET', '/api/v1/plans/v2/objects');
const onRefresh = (answer) => (request) =>
  request.query('grant_type') === 'refresh_token' ? answer() : undefined;

it.each([
  ['a rate limit', () => Response.json({ message: 'Too many requests' }, { status: 429 })],
  ['a fault', () => Response.json({ message: 'Database error' }, { status: 500 })],
  ['a proxy’s refusal', () => new Response('<h1>Blocked</h1>', { status: 403 })],
  ['a proxy’s sign-in page', () => new Response('<h1>Welcome to the hotel</h1>')],
])('an expired session outlasts %s, and comes back by itself', async (_name, answer) => {
  const stored = await expiredItems();
  server.intercept = onRefresh(answer);
  const { session, api, statuses } = await start(stored);
  expect(session.state).toMatchObject({ status: 'signed-in', server: { isOffline: true } });
  await expect(listPlans(api)).rejects.toMatchObject({ code: 'unavailable' });

  server.intercept = undefined;
  await expect.poll(() => session.state.server.isOffline, { timeout: 10_000 }).toBe(false);
  await listPlans(api);
  expect([...statuses]).toEqual(['signed-in']);
});

it('takes a slow answer for a slow answer, and silence from every route for an outage', async () => {
  const { session, api } = await start();
  await session.signIn({ email: robin.email, password: PASSWORD });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const never = new Promise(() => undefined);
  server.requests = [];
  server.intercept = ({ path }) => (path.includes('/plans/') ? never : undefined);
  const outcome = listPlans(api).catch(({ code }) => code);
  await vi.waitUntil(() => server.requests.length > 0);

  vi.advanceTimersByTime(10_000);
  expect(await session.client.backend.answers()).toBe(true);
  expect(session.state.server.isOffline).toBe(false);

  server.intercept = () => never;
  vi.spyOn(AbortSignal, 'timeout')
    .mockImplementationOnce(() => AbortSignal.abort())
    .mockImplementationOnce(() => AbortSignal.abort());
  vi.advanceTimersByTime(10_000);
  expect(await outcome).toBe('unavailable');
  await vi.waitUntil(() => session.state.server.isOffline);
  expect(session.state.status).toBe('signed-in');
});

it('signs out while offline, and leaves nothing stored', async () => {
  const stored = await expiredItems();
  await server.goOffline();
  try {
    const { session } = await start(stored);
    await session.signOut();
    expect(session.state).toMatchObject({ status: 'signed-out', server: { isOffline: false } });
    expect(stored.size).toBe(0);
  } finally {
    await server.goOnline();
  }
});

it('signs out when the server says that the session has ended', async () => {
  const stored = await expiredItems();
  server.intercept = onRefresh(() => Response.json({ error_code: 'session_expired' }, { status: 400 }));
  expect((await start(stored)).session.state.status).toBe('signed-out');
});

it('keeps a session from any other set of hosts', async () => {
  const stored = await expiredItems();
  const other = await start(stored, { ...server.details, apiUrl: `${server.url}/other` });
  expect(other.session.state.status).toBe('signed-out');
  await other.session.moveTo(new HostedBackend(server.details));
  expect(other.session.state).toMatchObject({ status: 'signed-in', user: { id: robin.id } });
});

it('sends wearable calls, and only those, to the data-sync host', async () => {
  const { session, api } = await start(undefined, { ...server.details, syncUrl: `${server.url}/sync` });
  await session.signIn({ email: robin.email, password: PASSWORD });
  await listPlans(api);
  await api.send('GET', '/api/v1/whoop/initiate-oauth').catch(() => undefined);
  expect(server.requests.slice(-2)).toEqual([
    'GET /api/v1/plans/v2/objects',
    'GET /sync/api/v1/whoop/initiate-oauth',
  ]);
});

it('follows a mailed link only where it was asked for, also after a restart and a second email', async () => {
  const { session, items } = await start();
  await session.signUp({ email: 'lee@example.test', password: PASSWORD });
  const link = parseAuthLink(server.mails.at(-1).link);
  await session.auth.resend({
    type: 'signup',
    email: 'lee@example.test',
    options: { emailRedirectTo: 'hale://auth/callback' },
  });

  const [elsewhere, restarted] = [await start(), await start(items)];
  server.requests = [];
  expect(await finishSignIn(elsewhere.session, link)).toBe(false);
  expect(await finishSignIn(restarted.session, { ...link, flowId: 'never-started-here' })).toBe(false);
  expect(server.requests).toEqual([]);

  expect(await finishSignIn(restarted.session, link)).toBe(true);
  expect(restarted.session.state).toMatchObject({ status: 'signed-in', user: { email: 'lee@example.test' } });
});
