import { expect, it } from 'vitest';
import { DAY_MS } from '#shared/dates.ts';
import { insertObjects } from '../support/records.js';
import { useBackend } from '../support/use-backend.js';

const backend = useBackend();
const claim = async ({ api }) => (await api('POST', '/alerts/claim', { time_zone: 'UTC' })).body;

it('hands out a red flag once, even to two requests at the same time', async () => {
  const robin = await backend.signUp();
  await insertObjects(robin, 'alert_log', [{ told: 'damaged' }]);
  const [{ id }] = (await robin.say('I have crushing chest pain')).flags;
  const answers = await Promise.all([claim(robin), claim(robin)]);
  expect(answers.map(({ red_flags }) => red_flags)).toEqual([1, 1]);
  expect(answers.flatMap(({ messages }) => messages)).toMatchObject([{ route: `/main/flags?flag=${id}` }]);
});

it('tells a plan’s progress, then holds a yellow flag as the profile’s Max Alerts says', async () => {
  const robin = await backend.signUp();
  const { api, say } = robin;
  await api('PATCH', `/users/${robin.id}/profile`, { preferences: { max_alerts: 'weekly' } });
  const metrics = [{ metric_name: 'steps', operator: 'ge', target_value: 8000, target_unit: 'steps' }];
  const { id } = (await api('POST', '/plans/v2/objects', { data: { title: 'Walk more' }, metrics })).body;
  await api('PUT', `/plans/v2/objects/${id}`, { status: 'active' });
  expect((await claim(robin)).messages).toEqual([]);

  await say('I walked 9000 steps today');
  expect((await claim(robin)).messages).toMatchObject([
    { route: `/main/plan/${id}`, detailed: { title: 'Walk more', body: expect.stringContaining('1 of 1') } },
  ]);

  expect((await say('I have had a cough for five weeks')).flags).toMatchObject([{ flag_type: 'yellow' }]);
  const { messages, next_at } = await claim(robin);
  expect(messages).toEqual([]);
  expect(Math.round((Date.parse(next_at) - Date.now()) / DAY_MS)).toBe(7);
});
