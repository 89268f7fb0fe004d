import { describe, expect, test } from 'vitest';
import { readCsv } from './read-files.js';

describe('any CSV', () => {
  test.each([
    ['Weight (lb)', '200', 'weight 90.72'],
    ['Glucose (mmol/L)', '6.111', 'glucose 110.1'],
    ['Temp °F', '98.6', 'temperature 37'],
    ['Body fat %', '21.5%', 'body_fat 21.5'],
    ['restingHeartRate', '56', 'resting_heart_rate 56'],
    ['HRV (SDNN)', '44', 'hrv_sdnn 44'],
    ['RMSSD', '48', 'hrv_rmssd 48'],
    ['Sleep', '7:30', 'sleep_minutes 450'],
    ['Hours slept', '7.5', 'sleep_minutes 450'],
    ['Blood pressure', '121/78', '121/78 pulse none'],
  ])('reads %s of %s', async (heading, cell, expected) => {
    const { lines, providers } = await readCsv(`Date,${heading}\n2026-03-02,${cell}\n`);
    expect(lines).toEqual([expect.stringMatching(new RegExp(`^2026-03-02.* ${expected}$`))]);
    expect(providers).toEqual(['csv']);
  });

  test.each([
    ['Weight', 'weight:lb', 'weight 68.04'],
    ['HRV', 'hrv_sdnn:ms', 'hrv_sdnn 150'],
    ['value', 'glucose:mg/dL', 'glucose 150'],
  ])('asks what %s means', async (heading, answer, expected) => {
    const text = `Date,${heading}\n2026-03-02 08:00,150\n`;
    const { question, lines } = await readCsv(text);
    expect(lines).toEqual([]);
    expect(question.choices).toMatchObject([{ label: heading, column: 1 }]);
    expect(question.choices[0].options.map(({ value }) => value)).toContain(answer);
    expect((await readCsv(text, { answers: { [heading]: answer } })).lines).toEqual([
      `2026-03-02 08:00 ${expected}`,
    ]);
  });

  test('asks which of two dates counts, and about a table without headings', async () => {
    const answers = { Date: '1', 'Column 3': 'steps:steps' };
    expect((await readCsv('2026-03-01,2026-03-02,900\n', { answers })).lines).toEqual([
      '2026-03-02 steps 900',
    ]);
  });

  test('names the columns it leaves out', async () => {
    const { lines, notes } = await readCsv('Date,Steps,Steps goal,Coffees\n2026-03-02,45000,8000,2\n');
    expect(lines).toEqual(['2026-03-02 steps 45000']);
    expect(notes).toEqual([expect.stringContaining('"Steps goal" and "Coffees"')]);
  });

  test('a metric in two units is one measurement', async () => {
    const { lines, notes } = await readCsv('Date,Distance (km),Distance (mi)\n2026-03-02,8,5\n');
    expect(lines).toEqual(['2026-03-02 distance 8']);
    expect(notes).toEqual([expect.stringContaining('"Distance (mi)"')]);
  });

  test('adds up the steps of a day, and counts a repeated row once', async () => {
    const { lines } = await readCsv(
      'Date,Steps\n2026-03-02 08:00,900\n2026-03-02 08:00,900\n2026-03-02 23:30,100\n',
    );
    expect(lines).toEqual(['2026-03-02 steps 1000']);
  });

  test('keeps each untimed reading of a day', async () => {
    const { records } = await readCsv('Date,Glucose (mg/dL)\n2026-03-02,52\n2026-03-02,140\n');
    expect(new Set(records.map(({ start }) => start)).size).toBe(2);
  });

  test('reads a row for each value', async () => {
    const { lines, skipped } = await readCsv(
      'Date,Test,Result,Unit\n2026-03-02,LDL,3,mmol/L\n2026-03-02,Ferritin,80,ng/mL\n2026-03-02,Diastolic,78,mmHg\n2026-03-02,Systolic,121,mmHg\n',
    );
    expect(lines).toEqual(['2026-03-02 12:00 ldl 116.01', '2026-03-02 12:00 121/78 pulse none']);
    expect(skipped).toEqual({ 'An unknown metric or unit': 1 });
  });

  test('reads a Medisana file', async () => {
    const { lines } = await readCsv(
      '"Datum";"Sys";"Dia";"Puls"\n"01.12.2026 - 07:15";"121 mmHg";"78 mmHg";"62 bpm\n',
    );
    expect(lines).toEqual(['2026-12-01 07:15 121/78 pulse 62']);
  });
});

describe('Omron', () => {
  test.each([
    'Date,Time,Systolic (mmHg),Diastolic (mmHg),Pulse (bpm),Symptoms,Consumed,TruRead,Notes\n"Dec 1, 2026",7:15\u202fPM,121,78,62,-,-,-,',
    'Datum;Zeit;Systolisch (mmHg);Diastolisch (mmHg);Puls (bpm)\n01.12.2026;19:15;121;78;62',
    'Fecha,Hora,Sistólica (mmHg),Diastólica (mmHg),Pulso (ppm)\n1 dic. 2026,7:15 p. m.,121,78,62',
    'Measurement Date,Time Zone,SYS,DIA,Pulse,Device Model Name\n2026/12/1 19:15,Asia/Tokyo,121,78,62,Example',
  ])('reads layout %#', async (text) => {
    const { lines, providers } = await readCsv(text);
    expect({ lines, providers }).toEqual({
      lines: ['2026-12-01 19:15 121/78 pulse 62'],
      providers: ['omron'],
    });
  });

  test('skips a swapped or half pressure', async () => {
    const { lines, skipped } = await readCsv(
      'Date,Time,Systolic (mmHg),Diastolic (mmHg),Pulse (bpm)\n2026-12-01,07:15,78,121,62\n2026-12-02,07:15,121,,62\n2026-12-03,07:15,121,78,\n',
    );
    expect(lines).toEqual(['2026-12-03 07:15 121/78 pulse none']);
    expect(skipped).toEqual({ 'Systolic not above diastolic': 1, 'Half of a blood pressure': 1 });
  });
});
