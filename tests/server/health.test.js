import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { insertObjects } from '../support/records.js';
import { useBackend } from '../support/use-backend.js';

const backend = useBackend();
let robin;
let sam;

beforeAll(async () => {
  robin = await backend.signUp();
  sam = await backend.signUp();
});

const post = (path, body) =>
  robin.api('POST', `/health${path}`, { user_id: robin.id, subject_id: robin.id, ...body });
const add = async (path, body) => (await post(path, body)).body;
const list = async ({ id, api } = robin) => (await api('GET', `/users/${id}/subjects/${id}/health`)).body;
const listed = async (id) => (await list()).find((item) => item.id === id);
const history = async () => (await robin.api('GET', '/health/history')).body;
const storedRow = async (id) =>
  (await robin.supabase.from('object_store').select().eq('id', id).single()).data;

describe('adding an entry', () => {
  const unset = { dose: 'TBD', frequency: 'TBD' };
  const event = {
    event_name: 'Fall',
    category: 'health_events',
    title: 'Fall',
    data: { event_type: 'other' },
  };

  it.each([
    ['/conditions', { condition_name: ' Asthma ' }, 'conditions', { title: 'Asthma' }],
    ['/medications', { medication_name: 'Albuterol' }, 'medications', { title: 'Albuterol', ...unset }],
    ['/supplements', { supplement_name: 'Zinc' }, 'supplements', { title: 'Zinc', ...unset }],
    [
      '/supplements',
      { supplement_name: 'Iron', dose: '18 mg' },
      'supplements',
      { title: 'Iron', ...unset, dose: '18 mg' },
    ],
    ['', event, 'health_events', { title: 'Fall', event_type: 'other' }],
    ['', { event_name: 'Flu' }, 'health_events', { title: 'Flu', event_type: 'other' }],
  ])('POST /health%s with %j', async (path, payload, category, fields) => {
    const { status, body } = await post(path, payload);
    const data = { ...fields, category };

    expect(status).toBe(201);
    expect(body).toEqual({ id: expect.any(String), category, title: fields.title, data });
    expect(await listed(body.id)).toEqual(body);
    expect(await storedRow(body.id)).toMatchObject({
      object_type: 'health_history',
      status: 'active',
      user_id: robin.id,
      subject_id: robin.id,
      object_data: data,
    });
  });

  it.each([
    ['condition', 'conditions'],
    ['medication', 'medications'],
    ['supplement', 'supplements'],
    ['health_event', 'health_events'],
    ['allergy', 'allergies'],
    ['procedure', 'procedures'],
    ['family_history', 'family_history'],
  ])('stores the category %s as %s', async (category, stored) => {
    const { id } = await add('', { category, title: 'Example' });
    expect((await storedRow(id)).object_data.category).toBe(stored);
  });

  it('keeps quotes, markup and other scripts as text', async () => {
    const title = `Crohn's <b>"flare"</b>; 100% 喘息`;
    const { id } = await add('/conditions', { condition_name: title });
    expect((await listed(id)).title).toBe(title);
  });

  it.each([
    ['no name', '/conditions', {}],
    ['a blank name', '/medications', { medication_name: '  ' }],
    ['a name that is not text', '/supplements', { supplement_name: 7 }],
    ['a name that is too long', '/conditions', { condition_name: 'a'.repeat(301) }],
    ['an unknown category', '', { category: 'hobbies', title: 'Chess' }],
    ['data that is not an object', '', { event_name: 'Fall', data: 'soon' }],
  ])('refuses %s and stores nothing', async (_case, path, payload) => {
    const before = await list();
    expect(await post(path, payload)).toEqual({
      status: 400,
      body: expect.objectContaining({ detail: expect.any(String) }),
    });
    expect(await list()).toEqual(before);
  });

  it('refuses a body that is not JSON', async () => {
    expect((await robin.api('POST', '/health/conditions', '{"condition_name":')).status).toBe(400);
  });
});

describe('changing an entry', () => {
  it('takes the whole data object with one changed field, and can clear a field', async () => {
    const { id, data } = await add('', {
      category: 'conditions',
      title: 'Eczema',
      data: { clinic: 'Example Clinic' },
    });
    for (const severity_rating of [0, 10, null]) {
      const changed = { ...data, severity_rating };
      expect((await robin.api('PATCH', `/health/${id}`, { data: changed })).status).toBe(200);
      expect((await listed(id)).data).toEqual({ ...changed, clinic: 'Example Clinic' });
    }
  });

  it('renames an entry, and keeps its category and the fields left out', async () => {
    const { id } = await add('/medications', { medication_name: 'Metformn', dose: '500 mg' });
    await robin.api('PATCH', `/health/${id}`, { data: { title: 'Metformin', category: 'conditions' } });
    expect(await listed(id)).toMatchObject({
      title: 'Metformin',
      category: 'medications',
      data: { dose: '500 mg' },
    });
  });

  it.each([{}, { data: [] }, { data: { title: '' } }, { data: { dose: { mg: 5 } } }])(
    'refuses %j and changes nothing',
    async (payload) => {
      const entry = await add('/conditions', { condition_name: 'Gout' });
      expect((await robin.api('PATCH', `/health/${entry.id}`, payload)).status).toBe(400);
      expect(await listed(entry.id)).toEqual(entry);
    },
  );
});

describe('deleting an entry', () => {
  it('archives it: the row stays, and the history leaves it out', async () => {
    const { id, data } = await add('/conditions', { condition_name: 'Tennis elbow' });
    expect(await history()).toContainEqual({
      id,
      object_data: data,
      created_at: expect.any(String),
      updated_at: expect.any(String),
    });

    expect((await robin.api('DELETE', `/health/${id}`)).status).toBe(200);

    expect(await listed(id)).toBeUndefined();
    expect((await history()).map((row) => row.id)).not.toContain(id);
    expect(await storedRow(id)).toMatchObject({ status: 'archived', object_data: data });
  });

  it.each(['PATCH', 'DELETE'])(
    '%s answers "Health entry not found" for anything but an active entry',
    async (method) => {
      const [archived] = await insertObjects(robin, 'health_history', [
        { status: 'archived', title: 'Cold' },
      ]);
      const [flag] = await insertObjects(robin, 'flag', [{ description: 'Not an entry' }]);
      const [samsEntry] = await insertObjects(sam, 'health_history', [{ title: 'Hay fever' }]);
      for (const id of [archived, flag, samsEntry, randomUUID(), 'not-an-id']) {
        expect(await robin.api(method, `/health/${id}`, { data: {} })).toMatchObject({
          status: 404,
          body: { detail: 'Health entry not found' },
        });
      }
    },
  );
});

describe('listing', () => {
  it('is empty for a new account', async () => {
    expect(await list(await backend.signUp())).toEqual([]);
  });

  it('shows the readable fields of a malformed row', async () => {
    const [id] = await insertObjects(robin, 'health_history', [
      { category: 'medication', title: 'Warfarin', dose: { mg: 5 }, frequency: 'daily' },
    ]);
    expect((await listed(id)).data).toEqual({
      category: 'medications',
      title: 'Warfarin',
      frequency: 'daily',
    });
  });
});

it('keeps the overview with the profile', async () => {
  const profile = `/users/${robin.id}/profile`;
  await robin.api('PATCH', profile, { preferences: { nickname: 'Robin' } });
  await robin.api('PATCH', profile, { health_overview: 'Mostly well.' });
  expect((await robin.api('GET', profile)).body).toMatchObject({
    health_overview: 'Mostly well.',
    preferences: { nickname: 'Robin', health_overview: 'Mostly well.' },
  });
});

it('serves only the person who is signed in', async () => {
  const answers = [
    await post('/conditions', { condition_name: 'Asthma', user_id: sam.id }),
    await post('/conditions', { condition_name: 'Asthma', subject_id: sam.id }),
    await robin.api('GET', `/users/${sam.id}/subjects/${sam.id}/health`),
    await robin.api('GET', `/users/${robin.id}/subjects/${sam.id}/health`),
    await backend.request('GET', '/api/v1/health/history'),
  ];
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403, 401]);
});
