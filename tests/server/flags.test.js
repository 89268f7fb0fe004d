import { expect, it } from 'vitest';
import { useBackend } from '../support/use-backend.js';

const backend = useBackend();

it('keeps personal ranges, and applies them to the next reading', async () => {
  const { api, say } = await backend.signUp();
  const ranges = { spo2: { low: 92, unit: '%' } };
  expect((await api('GET', '/flags/ranges')).body).toEqual({});
  expect((await api('PUT', '/flags/ranges', ranges)).status).toBe(200);
  expect((await api('GET', '/flags/ranges')).body).toEqual(ranges);
  expect((await say('My oxygen is 93%')).flags).toEqual([]);
  expect((await say('My oxygen is 87%')).flags).toMatchObject([{ rule_id: 'V09', action: '911' }]);
});

it('refuses a range that makes no sense, and keeps the stored ones', async () => {
  const { api } = await backend.signUp();
  const ranges = { systolic: { high: 150, unit: 'mmHg' } };
  await api('PUT', '/flags/ranges', ranges);
  for (const wrong of [
    { systolic: { low: 150, high: 100, unit: 'mmHg' } },
    { systolic: { unit: 'mmHg' } },
    { systolic: { high: 1500, unit: 'mmHg' } },
    { glucose: { high: 180, unit: 'cups' } },
    { steps: { high: 10, unit: 'steps' } },
  ]) {
    expect((await api('PUT', '/flags/ranges', wrong)).status).toBe(400);
  }
  expect((await api('GET', '/flags/ranges')).body).toEqual(ranges);
});

it('says which medicines were checked and what was found', async () => {
  const { api } = await backend.signUp();
  for (const medication_name of ['Coumadin', 'Aleve', 'Zorblaxin'])
    await api('POST', '/health/medications', { medication_name });
  const { checked, ...rest } = (await api('GET', '/flags/medicine-check')).body;
  expect(checked.sort()).toEqual(['Aleve', 'Coumadin']);
  expect(rest).toEqual({
    not_checked: ['Zorblaxin'],
    found: [{ rule_id: 'D19', severity: 'high', description: 'Coumadin with Aleve' }],
  });
});

const flagsOf = async ({ supabase }) =>
  (await supabase.from('object_store').select('status,rule:object_data->>rule_id').eq('object_type', 'flag'))
    .data;

it('checks entries that are written straight to the store', async () => {
  const person = await backend.signUp();
  await person.supabase.from('object_store').insert(
    ['Coumadin', 'Aleve'].map((title) => ({
      object_type: 'health_history',
      object_data: { title, category: 'medications' },
    })),
  );
  // A hosted server learns of the write a moment later.
  await expect.poll(() => flagsOf(person), { timeout: 30_000 }).toEqual([{ status: 'active', rule: 'D19' }]);
});

it('counts a typed reading once, and archives its flag when it is undone', async () => {
  const person = await backend.signUp();
  const { flags, message } = await person.say('BP 192/124');
  expect(flags).toMatchObject([{ occurrences: 1 }]);
  await person.api('POST', `/chat/messages/${message.id}/receipts/${message.receipts[0].id}/undo`);
  expect(await flagsOf(person)).toEqual([{ status: 'archived', rule: 'V02' }]);
});
