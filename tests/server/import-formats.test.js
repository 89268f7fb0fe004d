import { beforeAll, expect, test } from 'vitest';
import { importFile, whenEnded, zipOf } from '../support/imports.js';
import { useBackend } from '../support/use-backend.js';

const backend = useBackend();
let person;
beforeAll(async () => void (person = await backend.signUp()));

const send = (name, content) => importFile(backend, person, content, { name, timeZone: 'America/New_York' });
const valuesOn = async (date, metric) =>
  (await person.api('GET', `/metrics/${metric}/daily?from=${date}&to=${date}`)).body.map(
    ({ value }) => value,
  );

test('a WHOOP export in UTF-16 is filed under the waking day, and only once', async () => {
  const cycles = `Cycle start time,Cycle timezone,Recovery score %,Heart rate variability (ms),Sleep onset,Wake onset,Asleep duration (min)
2026-07-03 20:00:00,UTC+12:00,67,48,2026-07-03 20:00:00,2026-07-04 04:00:00,430`;
  const zip = await zipOf({ 'cycles.csv': Buffer.from(`\ufeff${cycles}`, 'utf16le') });
  expect(await send('export.zip', zip)).toMatchObject({ status: 'done', added: 3 });
  expect(await send('export.zip', zip)).toMatchObject({ status: 'done', added: 0, duplicates: 3 });
  expect(await valuesOn('2026-07-04', 'sleep_minutes')).toEqual([430]);
  expect(await valuesOn('2026-07-04', 'hrv_rmssd')).toEqual([48]);
  expect(await valuesOn('2026-07-04', 'hrv_sdnn')).toEqual([]);
});

test('Fitbit’s JSON and CSV count once, also when they are imported apart', async () => {
  const night = {
    dateOfSleep: '2026-03-02',
    startTime: '2026-03-01T23:00:00.000',
    endTime: '2026-03-02T07:00:00.000',
    minutesAsleep: 430,
    mainSleep: true,
    levels: { summary: { deep: { minutes: 65 }, rem: { minutes: 85 } } },
  };
  const json = await zipOf({
    'Global Export Data/steps-2026-03-01.json': JSON.stringify([
      { dateTime: '03/03/26 01:00:00', value: '90' },
    ]),
    'Global Export Data/sleep-2026-03-01.json': JSON.stringify([night]),
  });
  const csv = await zipOf({
    'Physical Activity_GoogleData/steps_2026-03-01.csv':
      'timestamp,steps\n2026-03-03T01:00:00Z,90\n2026-03-03T01:01:00Z,10\n',
    'Health Fitness Data_GoogleData/UserSleeps_2026-03.csv':
      'minutes_asleep,sleep_start,sleep_end,end_utc_offset\n430,2026-03-02 04:00:00+0000,2026-03-02 12:00:00+0000,-05:00\n',
  });
  await send('takeout-1.zip', json);
  expect(await send('takeout-2.zip', csv)).toMatchObject({ status: 'done' });
  expect(await valuesOn('2026-03-02', 'steps')).toEqual([100]);
  expect(await valuesOn('2026-03-02', 'sleep_minutes')).toEqual([430]);
  expect(await valuesOn('2026-03-02', 'deep_sleep_minutes')).toEqual([65]);
  expect(await valuesOn('2026-03-02', 'rem_sleep_minutes')).toEqual([85]);
  expect(await valuesOn('2026-03-02', 'nap_minutes')).toEqual([]);
});

test('a Garmin weight at midnight in UTC keeps its date', async () => {
  await send('upload', JSON.stringify([{ weight: { weight: 74_300, timestampGMT: 1_787_702_400_000 } }]));
  expect(await valuesOn('2026-08-26', 'weight')).toEqual([74.3]);
});

test('two Omron readings in one minute are both kept', async () => {
  const text =
    'Date,Time,Systolic (mmHg),Diastolic (mmHg),Pulse (bpm)\n2026-04-01,07:15,124,78,62\n2026-04-01,07:15,118,76,62\n';
  expect(await send('readings.csv', text)).toMatchObject({ added: 2 });
  expect(await valuesOn('2026-04-01', 'systolic')).toEqual([121]);
});

test('an unclear CSV stores nothing until each question is answered', async () => {
  let status = await send('log.csv', 'Date;Weight\n01/02/2026;163,8\n');
  for (const value of ['weight:lb', 'day-first']) {
    expect(status).toMatchObject({ status: 'failed', added: 0 });
    const answers = { [status.question.choices[0].id]: value };
    await person.api('POST', `/imports/${status.id}/answers`, { answers });
    status = await whenEnded(person, status.id);
  }
  expect(await valuesOn('2026-02-01', 'weight')).toEqual([expect.closeTo(74.3, 1)]);
});

const journalSaying = (
  answer,
) => `Cycle start time,Cycle end time,Cycle timezone,Question text,Answered yes,Notes
2026-05-03 23:00:00,,UTC+02:00,Read in bed?,${answer},`;

test('a journal answer survives a second import, and goes with the last import that holds it', async () => {
  const answers = async () =>
    (await person.api('GET', '/trends/journal?from=2026-05-04&to=2026-05-04')).body.map(
      ({ answer }) => answer,
    );
  const undo = ({ id }) => person.api('POST', `/imports/${id}/undo`);
  const first = await send('journal.csv', journalSaying('True'));
  const second = await send('journal.csv', journalSaying('True'));
  expect([first, second]).toMatchObject([{ added: 1 }, { added: 0, duplicates: 1 }]);
  await undo(first);
  expect(await answers()).toEqual([true]);

  const corrected = await send('journal.csv', journalSaying('False'));
  expect(await answers()).toEqual([false]);
  await undo(corrected);
  expect(await answers()).toEqual([true]);
  await person.api('DELETE', '/sources/whoop');
  expect(await answers()).toEqual([]);
});

test('a file with nothing usable names the line, the value and the fix', async () => {
  const { error } = await send('log.csv', 'Date,Weight (kg)\n2026-06-01,heavy\n');
  expect(error).toMatch(/line 2.*heavy.*Correct it/i);
});

test('a person’s own CSV beside an export is said to be left out', async () => {
  const files = { 'whoop/journal.csv': journalSaying('True'), 'mine.csv': 'Date,Steps\n2026-06-02,900\n' };
  const { summary } = await send('both.zip', await zipOf(files));
  expect(summary.notes).toEqual([expect.stringMatching(/left out mine\.csv.*by itself/)]);
});
