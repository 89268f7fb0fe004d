import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { withContextNote } from '#shared/chat.ts';
import {
  NOTHING_ADDED,
  everythingShown,
  exportOf,
  fillAccount,
  importExport,
  unzip,
} from '../support/exports.js';
import { importFile, zipOf } from '../support/imports.js';
import { useBackend } from '../support/use-backend.js';

const backend = useBackend();
const FORMULAS = ['=HYPERLINK("x")', '+1', '-2+3', '@SUM(A1)', ' =1+1', '\t=1', '＝1+1'];
let robin, zip, files;

const sheet = (name) => parse(files[`csv/${name}.csv`], { bom: true, columns: true });
const json = (name) => JSON.parse(files[`json/${name}.json`]);

beforeAll(async () => {
  robin = await backend.signUp();
  await fillAccount(backend, robin);
  for (const description of [...FORMULAS, 'a;=1+1'])
    await robin.api('POST', '/health/conditions', { condition_name: 'Typed', data: { description } });
  await robin.say(withContextNote('=2+2', 'The user is viewing the home page'));
  zip = await exportOf(backend, robin);
  files = await unzip(zip);
});

describe('an export', () => {
  it('holds the account as tables', () => {
    expect(sheet('health-history')).toContainEqual(
      expect.objectContaining({ title: 'Lisinopril', dose: '10 mg' }),
    );
    expect(sheet('profile')).toContainEqual({
      field: 'health_overview',
      value: 'Two lines,\nwith “quotes” and 🙂',
    });
    expect(sheet('reminder-answers')).toMatchObject([{ title: 'Lisinopril', answer: 'skipped' }]);
    expect(sheet('readings')).toContainEqual(
      expect.objectContaining({ metric: 'diastolic', value: '82', unit: 'mmHg' }),
    );
    expect(sheet('device-records')).toContainEqual(
      expect.objectContaining({ metric: 'steps', value: '700', start: '2026-06-30T21:00:00.000Z' }),
    );
    expect(sheet('device-records')).toHaveLength(
      json('device-records').flatMap(({ points }) => points).length,
    );
    for (const name of [
      'flags',
      'plans',
      'conversation',
      'memories',
      'reminders',
      'other-records',
      'daily-values',
      'workouts',
      'journal',
      'imports',
    ])
      expect(sheet(name), name).not.toEqual([]);
  });

  it('keeps a formula as text in the tables, and untouched in the JSON', () => {
    const descriptions = (rows) =>
      rows.filter(({ title }) => title === 'Typed').map((row) => row.description);
    expect(descriptions(sheet('health-history'))).toEqual([...FORMULAS.map((text) => `'${text}`), 'a;=1+1']);
    expect(files['csv/health-history.csv']).toContain('"a;=1+1"');
    expect(descriptions(json('records').map((row) => row.object_data))).toEqual([...FORMULAS, 'a;=1+1']);
  });

  it('shows a message in the person’s own words', () => {
    expect(sheet('conversation')).toContainEqual(expect.objectContaining({ role: 'user', content: "'=2+2" }));
  });

  it('is sent to the right page when dropped among the device files', async () => {
    const { status, error } = await importFile(backend, await backend.signUp(), zip);
    expect([status, error]).toEqual(['failed', expect.stringContaining('Your data')]);
  });
});

describe('importing an export', () => {
  it('moves an account whole, and adds nothing the second time or on the way back', async () => {
    const twin = await backend.signUp();
    const original = await everythingShown(robin);
    expect((await importExport(backend, twin, zip)).body).toMatchObject({
      records: json('records').length,
      readings: json('readings').length,
    });
    expect(await everythingShown(twin)).toEqual(original);
    const twinsZip = await exportOf(backend, twin);
    const twinsText = Object.values(await unzip(twinsZip)).join();
    for (const id of [robin.id, ...json('records').map((row) => row.id)]) expect(twinsText).not.toContain(id);

    for (const [person, file] of [
      [twin, zip],
      [robin, zip],
      [robin, twinsZip],
    ]) {
      expect((await importExport(backend, person, file)).body).toEqual(NOTHING_ADDED);
      expect(await everythingShown(person)).toEqual(original);
    }

    // Both kinds of reference still lead somewhere: an import to its readings, and a receipt to what it saved.
    for (const { id } of (await twin.api('GET', '/imports')).body)
      await twin.api('POST', `/imports/${id}/undo`);
    const messages = (await twin.api('GET', `/users/${twin.id}/conversations`)).body;
    for (const { id, receipts = [] } of messages)
      for (const receipt of receipts)
        await twin.api('POST', `/chat/messages/${id}/receipts/${receipt.id}/undo`);
    expect((await twin.api('GET', '/trends?range=all')).body.trends).toEqual([]);
    expect((await twin.api('GET', '/memories')).body).toEqual([]);
    expect(await everythingShown(robin)).toEqual(original);
  });

  it('joins an account in use, which keeps what is its own', async () => {
    const other = await backend.signUp();
    await other.api('PATCH', `/users/${other.id}/profile`, { display_name: 'R. Fictional' });
    await other.api('POST', '/home/items');
    await other.api('POST', '/health/medications', { medication_name: 'Ibuprofen' });
    const values = [{ metric: 'weight', value: 81, unit: 'kg' }];
    await other.api('POST', '/readings?time_zone=UTC', { values, date: '2026-01-15', time: '23:00' });
    const count = async (type) =>
      (await other.supabase.from('object_store').select().eq('object_type', type)).data;
    const items = await count('item');

    const rezipped = await zipOf(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`folder/${path}`, text])),
    );
    expect((await importExport(backend, other, rezipped)).status).toBe(200);
    expect((await other.api('GET', `/users/${other.id}/profile`)).body).toMatchObject({
      display_name: 'R. Fictional',
      preferences: { date_of_birth: '1971-04-02' },
    });
    expect(await count('item')).toEqual(items);
    const day = 'from=2026-01-15&to=2026-01-15';
    expect((await other.api('GET', `/readings?metric=weight&${day}`)).body.total).toBe(2);
    expect((await other.api('GET', `/metrics/weight/daily?${day}`)).body).toMatchObject([{ value: 81 }]);
    expect(JSON.stringify(await count('flag'))).toMatch(/ibuprofen/i);
  });

  it('refuses a damaged or foreign file, and keeps none of it', async () => {
    const person = await backend.signUp();
    const empty = await everythingShown(person);
    const changed = (path, change) => zipOf({ ...files, [path]: change(files[path]) });
    const flipped = Buffer.from(zip);
    flipped[zip.indexOf('json/device-records.json') + 500] ^= 0xff;
    const incomplete = { ...files };
    delete incomplete['json/journal.json'];

    for (const [file, words] of [
      ['', 'not a Hale export'],
      ['Date,Steps\n2026-01-01,5', 'not a Hale export'],
      [await zipOf({ 'notes.txt': 'hello' }), 'not a Hale export'],
      [zip.subarray(0, zip.length / 2), 'damaged or incomplete'],
      [flipped, 'damaged'],
      [await zipOf(incomplete), 'json/journal.json'],
      [
        await changed('hale-export.json', (text) => text.replace('"version": 1', '"version": 2')),
        'newer Hale',
      ],
      [
        await changed('json/records.json', (text) =>
          text.replace('"status":"acknowledged"', '"status":"odd"'),
        ),
        'json/records.json',
      ],
      [
        await changed('json/records.json', (text) => text.replace('"memory"', '"watched_folder"')),
        'json/records.json',
      ],
      [
        await changed('json/imports.json', (text) => text.replace('"done"', '"failed"')),
        'json/device-records.json',
      ],
      // The last part to be read, after all else has been written.
      [
        await changed('json/daily-values.json', (text) => text.replace(/\n.*\n/, '\n')),
        'json/daily-values.json',
      ],
    ]) {
      const { status, body } = await importExport(backend, person, file);
      expect([status, body.detail]).toEqual([400, expect.stringContaining(words)]);
    }
    expect(await everythingShown(person)).toEqual(empty);
    const { rows } = JSON.parse((await unzip(await exportOf(backend, person)))['hale-export.json']);
    expect(new Set(Object.values(rows))).toEqual(new Set([0]));
  });
});
