import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { useBackend } from '../support/use-backend.js';

const backend = useBackend();
const PLANS = '/plans/v2/objects';
const STEPS = { metric_name: 'steps', target_value: 8000, target_unit: 'steps', operator: 'ge' };

let robin;
beforeAll(async () => (robin = await backend.signUp()));

const call = (method, path, body) => robin.api(method, PLANS + path, body);
const get = async (id) => (await call('GET', `/${id}`)).body;
const create = async (data, metrics) =>
  (await call('POST', '', { data: { title: 'Walk more', ...data }, metrics })).body;
const activate = (id) => robin.supabase.from('object_store').update({ status: 'active' }).eq('id', id);

describe('creating and reading', () => {
  test('a plan starts as a draft, and a metric without data is neither on nor off track', async () => {
    const { status, body } = await call('POST', '', {
      title: ' Walk more ',
      why: 'To hike',
      metrics: [STEPS],
    });
    expect(status).toBe(201);
    expect(body).toEqual({
      id: expect.any(String),
      type: 'health',
      status: 'draft',
      user_id: robin.id,
      data: { title: 'Walk more', why: 'To hike', created_at: body.created_at },
      metrics: [
        {
          ...STEPS,
          display_name: 'Steps',
          latest_value: null,
          latest_unit: null,
          on_track: null,
          last_updated: null,
        },
      ],
      results: null,
      created_at: expect.any(String),
      updated_at: expect.any(String),
    });
    expect(await get(body.id)).toEqual(body);
  });

  test('the list is newest first and leaves out deleted plans', async () => {
    const [first, deleted, last] = [await create(), await create(), await create()];
    await robin.supabase.from('object_store').update({ status: 'deleted' }).eq('id', deleted.id);
    expect((await call('GET', '')).body.slice(0, 2)).toEqual([last, first]);
    expect((await call('GET', `/${deleted.id}`)).status).toBe(404);
  });

  test('a malformed row from another client keeps its readable parts', async () => {
    const id = randomUUID();
    const object_data = { data: { title: 'Stretch', end_date: 'soon' }, metrics: [STEPS, 7] };
    await robin.supabase
      .from('object_store')
      .insert({ id, object_type: 'plan', status: 'cancelled', object_data });
    const plan = await get(id);
    expect(plan).toMatchObject({ status: 'canceled', metrics: [STEPS] });
    expect(plan.data).toEqual({ title: 'Stretch' });
  });

  test.each([
    [{ title: ' ' }, 'A name is required'],
    [{ title: 'A', start_date: '2026-03-02', end_date: '2026-03-01' }, 'end date cannot be before'],
    [{ title: 'A', start_date: '2026-02-30' }, 'start_date'],
    [{ title: 'A', metrics: [{ ...STEPS, metric_name: 'luck' }] }, 'no metric named "luck"'],
    [{ title: 'A', metrics: [{ ...STEPS, target_unit: 'kg' }] }, 'measured in steps'],
    [{ title: 'A', metrics: [{ ...STEPS, target_value: -1 }] }, 'negative'],
    [{ title: 'A', metrics: [{ ...STEPS, operator: '>' }] }, 'operator'],
  ])('refuses %j', async (body, message) => {
    expect(await call('POST', '', body)).toMatchObject({
      status: 400,
      body: { detail: expect.stringContaining(message) },
    });
  });

  test("another person's plan is not found by any call", async () => {
    const { id } = await create();
    const other = await backend.signUp();
    for (const [method, path, body] of [
      ['GET', ''],
      ['PUT', '', { title: 'Mine' }],
      ['PUT', '/metrics', []],
      ['POST', '/complete'],
      ['POST', '/cancel'],
    ]) {
      expect(await other.api(method, `${PLANS}/${id}${path}`, body)).toMatchObject({
        status: 404,
        body: { detail: 'Plan not found' },
      });
    }
    expect((await other.api('POST', PLANS, { title: 'A', user_id: robin.id })).status).toBe(403);
  });
});

describe('updating', () => {
  test.each([
    { data: { how: 'Daily' } },
    { how: 'Daily' },
    { updates: { how: 'Daily' } },
    { updates: { data: { how: 'Daily' } } },
  ])('%j changes one field and keeps the rest', async (body) => {
    const { id, data } = await create({ why: 'To hike' }, [STEPS]);
    expect((await call('PUT', `/${id}`, body)).status).toBe(200);
    expect(await get(id)).toMatchObject({ data: { ...data, how: 'Daily' }, metrics: [STEPS] });
  });

  test('an end date is checked against the stored start date', async () => {
    const { id } = await create({ start_date: '2026-03-02' });
    expect((await call('PUT', `/${id}`, { end_date: '2026-03-01' })).status).toBe(400);
    expect((await call('PUT', `/${id}`, { end_date: '2026-03-02' })).status).toBe(200);
  });

  test('metrics are replaced, wrapped or bare, and never by an empty body', async () => {
    const { id } = await create();
    expect((await call('PUT', `/${id}/metrics`, { metrics: [STEPS] })).body.metrics).toMatchObject([STEPS]);
    expect((await call('PUT', `/${id}/metrics`, {})).status).toBe(400);
    expect((await call('PUT', `/${id}/metrics`, [])).body.metrics).toEqual([]);
  });
});

describe('status', () => {
  test('a draft is activated and then completed with its results', async () => {
    const { id } = await create({}, [STEPS]);
    expect(await call('POST', `/${id}/complete`)).toMatchObject({
      status: 409,
      body: { detail: 'A plan that is draft cannot become completed.' },
    });
    await activate(id);
    await call('POST', `/${id}/complete`, { results: { note: 'Went well', metrics: [] } });
    expect(await get(id)).toMatchObject({
      status: 'completed',
      results: { note: 'Went well', metrics: [STEPS] },
    });

    expect((await call('POST', `/${id}/complete`, { note: 'Again' })).status).toBe(409);
    expect((await call('POST', `/${id}/cancel`)).status).toBe(409);
    expect((await call('PUT', `/${id}/metrics`, [])).status).toBe(409);
    expect((await activate(id)).error.message).toBe('A plan that is completed cannot become active.');
    expect((await get(id)).results.note).toBe('Went well');
  });

  test.each(['draft', 'active'])('a plan that is %s can be canceled, for good', async (status) => {
    const { id } = await create();
    expect((await call('PUT', `/${id}`, { status })).body.status).toBe(status);
    expect((await call('POST', `/${id}/cancel`)).body.status).toBe('canceled');
    expect((await call('POST', `/${id}/cancel`)).status).toBe(409);
    expect((await call('PUT', `/${id}`, { status: 'active' })).status).toBe(409);
    expect((await call('PUT', `/${id}`, { title: 'Back' })).status).toBe(409);
  });

  test('a refused transition undoes the edit that came with it', async () => {
    const { id } = await create();
    expect((await call('PUT', `/${id}`, { title: 'Done', status: 'completed' })).status).toBe(409);
    expect((await get(id)).data.title).toBe('Walk more');
  });
});

describe('safety', () => {
  test('an unsafe plan is refused, new or edited, and nothing changes', async () => {
    const how = 'Eat 500 calories a day';
    const refused = { status: 422, body: { code: 'refused', detail: expect.stringContaining('1,200') } };
    expect(await call('POST', '', { title: 'Diet', how })).toMatchObject(refused);
    const plan = await create();
    expect(await call('PUT', `/${plan.id}`, { how })).toMatchObject(refused);
    expect(await get(plan.id)).toEqual(plan);
  });

  test('a plan that clashes with a medicine raises a flag, until it is canceled', async () => {
    const person = await backend.signUp();
    const activeFlags = async () =>
      (await person.supabase.from('object_store').select().eq('object_type', 'flag').eq('status', 'active'))
        .data;
    await person.api('POST', '/health/medications', { medication_name: 'Glipizide' });
    const { body } = await person.api('POST', PLANS, { title: 'Intermittent fasting' });
    expect(await activeFlags()).toHaveLength(1);
    await person.api('POST', `${PLANS}/${body.id}/cancel`);
    expect(await activeFlags()).toEqual([]);
  });
});
