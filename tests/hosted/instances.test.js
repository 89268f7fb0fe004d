// Two servers on one database. Whatever one of them begins, the other can see, stop or take over.
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { appleExport, heartRates } from '../support/apple-export.js';
import { importFile, upload, whenEnded } from '../support/imports.js';
import { startScriptedEndpoint } from '../support/scripted-endpoint.js';
import { useBackend } from '../support/use-backend.js';
import { WearableServices } from '../support/wearables/services.js';

const model = await startScriptedEndpoint();
const services = await new WearableServices().start();
const backend = useBackend({
  env: {
    ...services.env,
    HALE_MODEL_URL: model.url,
    HALE_MODEL_NAME: 'scripted',
    HALE_SHUTDOWN_SECONDS: '100',
  },
});
const PATIENT = { timeout: 60_000 };

/** One person: `here` talks to the first server, and `there` to the second. */
let first, second, here, there;
beforeAll(async () => void ([first, second] = [backend.servers[0], await backend.addServer()]));
beforeEach(async () => {
  here = await backend.signUp();
  there = backend.at(second, here);
  model.fault = undefined;
  services.reset();
});
afterAll(() => (model.close(), services.stop()));

const lastReply = async ({ id, api }) => (await api('GET', `/users/${id}/conversations`)).body[0];

describe('a chat turn', () => {
  /** Returns once the model has been asked. It says nothing until `finish`. */
  async function slowTurn(person, message = 'Hello') {
    const asked = Promise.withResolvers();
    model.fault = (response) => {
      model.fault = undefined;
      asked.resolve(response);
    };
    const turn_id = randomUUID();
    const answer = person.say(message, { turn_id }).catch(() => 'cut off');
    const response = await asked.promise;
    const piece = { choices: [{ index: 0, delta: { content: 'Glad you came.' } }] };
    const finish = () =>
      response.setHeader('Content-Type', 'text/event-stream').end(`data: ${JSON.stringify(piece)}\n\n`);
    return { turn_id, answer, finish };
  }

  it.each([
    ['Stop', (turnId) => there.api('POST', `/chat/turns/${turnId}/stop`)],
    ['an emergency', () => there.say('My husband collapsed and is not breathing')],
  ])('shows as running on the other server, and is stopped there by %s', async (_name, interrupt) => {
    const { turn_id, answer } = await slowTurn(here);
    expect((await lastReply(there)).notice).toBeUndefined();
    await interrupt(turn_id);
    expect((await answer).message.notice.kind).toBe('stopped');
  });

  it('whose server is killed goes on at the other, and saves nothing twice', async () => {
    const { turn_id, answer } = await slowTurn(there, 'I have asthma');
    await second.stop('SIGKILL');
    expect(await answer).toBe('cut off');
    expect((await here.say('I have asthma', { turn_id })).message.model_text).toBe('Hello there.');
    expect((await here.api('GET', '/health/history')).body).toHaveLength(1);
    await second.start();
  });

  it('is finished by a server that is shutting down, which takes nothing new', async () => {
    const { answer, finish } = await slowTurn(there);
    const exitCode = second.stop();
    await expect.poll(() => fetch(`${second.url}/health`).catch(() => 'refused'), PATIENT).toBe('refused');
    finish();
    expect([(await answer).message.model_text, await exitCode]).toEqual(['Glad you came.', 0]);
    await second.start();
  });
});

describe('an import', () => {
  const storedSeries = () => backend.sql('select from private.series where user_id = $1', [here.id]);

  async function underWay(server) {
    const { id } = (await upload(server, here, appleExport(heartRates(120)))).body;
    await expect.poll(storedSeries, { ...PATIENT, interval: 10 }).not.toEqual([]);
    return id;
  }

  it('is followed and canceled from the other server', async () => {
    const id = await underWay(first);
    // Holds the import where it is, so that it cannot finish first.
    const release = await takeTurn(here);
    const canceled = there.api('POST', `/imports/${id}/cancel`);
    await expect.poll(() => waitingForTurn(), PATIENT).toBe(2);
    await release();
    expect((await canceled).body.status).toBe('canceled');
    expect(await storedSeries()).toEqual([]);
  });

  it('whose server is killed is swept away by the other', async () => {
    const id = await underWay(second);
    await second.stop('SIGKILL');
    const restarted = second.start();
    expect(await whenEnded(here, id)).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('interrupted'),
    });
    expect(await storedSeries()).toEqual([]);
    await restarted;
  });

  it('takes the answer to its question from the other server', async () => {
    const { id } = await importFile(first, here, 'Date,Weight (kg)\n03/04/2026,70\n', { name: 'log.csv' });
    const { choices } = (await there.api('GET', `/imports/${id}`)).body.question;
    const answers = Object.fromEntries(choices.map(({ id, options }) => [id, options[0].value]));
    expect((await there.api('POST', `/imports/${id}/answers`, { answers })).status).toBe(202);
    expect(await whenEnded(there, id)).toMatchObject({ status: 'done', added: 1 });
  });
});

describe('a sync', () => {
  const card = async ({ api }, query = '') => (await api('GET', `/connections${query}`)).body[2];

  /** The consent begins on the first server. The second completes it, and its sync waits at `part`. */
  async function heldSync(part) {
    const { redirect_url } = (await here.api('GET', '/whoop/initiate-oauth')).body;
    const answer = Object.fromEntries(new URL(await services.consent(redirect_url)).searchParams);
    const { reached, release } = services.hold(part);
    await there.api('POST', '/whoop/complete-oauth', answer);
    await reached;
    return release;
  }

  it('runs on one server at a time, and is stopped from the other', async () => {
    const release = await heldSync('/workout');
    await expect.poll(async () => (await card(here)).progress?.reading, PATIENT).toBe('workouts');
    expect((await here.api('POST', '/ma/refresh')).body.message).toContain('already running');
    await here.api('POST', '/whoop/sync');
    await here.api('POST', '/whoop/disconnect', { delete_data: true });
    release();
    expect(services.sent('/workout')).toHaveLength(1);
    expect(await card(there)).toMatchObject({ connected: false, progress: null });
    expect((await there.api('GET', '/sources')).body).toEqual([]);
  });

  it('whose server froze loses its lease, and writes nothing once it wakes', async () => {
    const release = await heldSync('/workout');
    second.signal('SIGSTOP');
    try {
      await here.api('POST', '/whoop/disconnect', { delete_data: true });
      release();
    } finally {
      second.signal('SIGCONT');
    }
    expect(await card(there, '?wait=true')).toMatchObject({
      connected: false,
      synced_at: null,
      problem: null,
    });
    expect((await there.api('GET', '/sources')).body).toEqual([]);
  });
});

/** Holds a person's turn, as a server does during a transaction. */
async function takeTurn({ id }) {
  const client = new pg.Client(backend.databaseUrl);
  await client.connect();
  await client.query(`begin; set local request.jwt.claim.sub = '${id}'; select private.take_turn()`);
  return () => client.end();
}

const waitingForTurn = async () =>
  (
    await backend.sql(
      "select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'",
    )
  ).length;

describe('one person’s writes', () => {
  it('lose nothing when both servers take them at once', async () => {
    const fields = {
      nickname: 'Sam',
      cell_number: '555-0100',
      device_comment: 'A watch',
      max_alerts: 'weekly',
    };
    const saves = Object.entries(fields).map(([name, value], index) =>
      [here, there][index % 2].api('PATCH', `/users/${here.id}/profile`, { preferences: { [name]: value } }),
    );
    await Promise.all([...saves, here.api('POST', '/home/items'), there.api('POST', '/home/items')]);
    expect((await here.api('GET', `/users/${here.id}/profile`)).body.preferences).toMatchObject(fields);
    const homes = await here.supabase.from('object_store').select().eq('object_data->>slug', 'home');
    expect(homes.data).toHaveLength(1);
  });

  it('wait their turn on a server and through the Data API, and hold up nobody else', async () => {
    const other = await backend.signUp();
    const release = await takeTurn(here);
    const writes = Promise.all([
      here.supabase.from('object_store').insert({ object_type: 'tool' }),
      // More than a server has connections.
      ...Array.from({ length: 15 }, () =>
        here.api('POST', '/health/conditions', { condition_name: 'Asthma' }),
      ),
    ]);
    await expect.poll(waitingForTurn, PATIENT).toBe(2);
    expect((await other.api('POST', '/health/conditions', { condition_name: 'Gout' })).status).toBe(201);
    await release();
    expect(new Set((await writes).map(({ status }) => status))).toEqual(new Set([201]));
  });
});
