import { describe, expect, test } from 'vitest';
import { readCsv } from './read-files.js';

const PLAIN = 'Date,Weight (kg),Steps\n2026-03-02 07:15,74.3,8421\n2026-03-14 19:05,74,10250\n';
const EXPECTED = [
  '2026-03-02 07:15 weight 74.3',
  '2026-03-14 19:05 weight 74',
  '2026-03-02 steps 8421',
  '2026-03-14 steps 10250',
];
const semicolons = PLAIN.replaceAll(',', ';');
const dated = (first, second) => PLAIN.replace('2026-03-02 07:15', first).replace('2026-03-14 19:05', second);

describe('a table gives the same result', () => {
  test.each([
    ['as it is', PLAIN],
    ['with tabs', PLAIN.replaceAll(',', '\t')],
    ['with semicolons and decimal commas', semicolons.replace('74.3', '74,3').replace('10250', '10.250')],
    ['with thousands separators', PLAIN.replace('8421', '"8,421"').replace('10250', '10\u202f250')],
    ['with a sep line', `sep=;\r\n${semicolons}`],
    ['with a byte-order mark and old line ends', `\ufeff${PLAIN.replaceAll('\n', '\r')}`],
    ['in UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
    ['in big-endian UTF-16 without a mark', Buffer.from(PLAIN, 'utf16le').swap16()],
    ['in Windows-1252', Buffer.from(dated('2 März 2026 07:15', '14 mär. 2026 19:05'), 'latin1')],
    ['under title rows', `My log\nExported,2026-04-01\nOwner,Sam Example\n,,\n${PLAIN}`],
    ['under a row of dates', `From,2026-03-01,To,2026-03-31\n${PLAIN}`],
    ['with a stray control character', PLAIN.replace('Steps', 'Steps,Note').replace('8421', '8421,a\0b')],
    ['joined from two files', PLAIN.replace('8421\n', '8421\nDate,Weight (kg),Steps\n')],
    ['with blank rows', `${PLAIN.replace('8421\n', '8421\n\n   \n')},,\n`],
    ['with its units in a second row', PLAIN.replace('Weight (kg),Steps', 'Weight,Steps\n,kg,')],
    [
      'with its units in the cells',
      PLAIN.replace(' (kg)', '').replace('74.3', '74.3 kg').replace('74,', '74kg,'),
    ],
    ['with other headings', 'STEPS, weight_kg ,date\n8421,74.3,2026-03-02 07:15\n10250,74,2026-03-14 19:05'],
    ['without its last quote', PLAIN.replace('Steps', 'Steps,Note').replace('10250', '10250,"fine')],
    ['with the day first', dated('02/03/2026 07:15', '14/03/2026 19:05')],
    ['with the month first', dated('3/2/26 7:15 AM', '3/14/26 7:05\u202fpm')],
    ['with dots', dated('02.03.2026 - 07:15', '14.03.2026 - 19:05')],
    ['with month names', dated('"Mon, Mar 2nd, 2026 at 7:15 a.m."', '14-Mar-26 19:05')],
    ['with offsets', dated('2026-03-02T12:15:00.000Z', '2026-03-14T19:05:00-04:00')],
    ['with the serial dates of a spreadsheet', dated('46083.30208333', '46095.79513889')],
    ['with Unix times', dated('1772453700', '1773529500000')],
  ])('%s', async (_, content) => {
    const { lines, skipped } = await readCsv(content);
    expect({ lines, skipped }).toEqual({ lines: EXPECTED, skipped: {} });
  });
});

describe('a cell that reads two ways', () => {
  test('asks for the order of day and month, with a preview', async () => {
    const text = 'Date,Steps\n01/02/2026,5000\n';
    const { question } = await readCsv(text);
    expect(question.message).toContain('log.csv, line 2: "01/02/2026"');
    expect(question.preview).toEqual({ headings: ['Date', 'Steps'], rows: [['01/02/2026', '5000']] });
    const answer = async (order) =>
      (await readCsv(text, { answers: { [question.choices[0].label]: order } })).lines;
    expect(await answer('day-first')).toEqual(['2026-02-01 steps 5000']);
    expect(await answer('month-first')).toEqual(['2026-01-02 steps 5000']);
  });

  test('is settled by a row far below it', async () => {
    const { lines } = await readCsv(`Date,Mood\n${'01/02/2026,5\n'.repeat(200)}13/02/2026,6\n`);
    expect(lines[0]).toBe('2026-02-01 12:00 mood 5');
  });

  test('12.3.2018 is 12 March', async () => {
    expect((await readCsv('Date;Steps\n12.3.2018;900')).lines).toEqual(['2018-03-12 steps 900']);
  });

  test('asks whether 1,234 has decimals', async () => {
    const text = 'Date;Distance (km)\n2026-03-02;1,234\n';
    expect((await readCsv(text)).question.message).toContain('"1,234"');
    const { lines } = await readCsv(text, { answers: { 'Decimal mark': 'comma' } });
    expect(lines).toEqual(['2026-03-02 distance 1.23']);
  });
});

describe('what cannot be read', () => {
  test('blanks and placeholders are no data, but no steps is zero', async () => {
    const { lines, notes } = await readCsv(
      'Date,Weight (kg),Steps\n2026-03-01,--,NaN\n2026-03-02,0.0,\n2026-03-03,n/a,0\n',
    );
    expect({ lines, notes }).toEqual({ lines: ['2026-03-03 steps 0'], notes: [] });
  });

  test('a bad cell is skipped, with its line, its value and the fix', async () => {
    const { lines, notes, skipped } = await readCsv(
      'Date,Steps,Note\n2026-03-01,700,"two\nlines"\n\n2026-02-30,800\n2026-03-03,5k\n',
    );
    expect(lines).toEqual(['2026-03-01 steps 700']);
    expect(skipped).toEqual({ 'No readable date': 1, 'No readable number': 1 });
    expect(notes).toEqual([
      expect.stringMatching(/line 5: "2026-02-30" under "Date" is not a date\. Write it like/),
      expect.stringMatching(/line 6: "5k" under "Steps" .* Correct it/),
    ]);
  });

  test.each([
    [
      'an unquoted decimal comma',
      'Date,Weight (kg)\n2026-03-01,74,3\n',
      /line 2: "3" is beyond the last column/,
    ],
    ['a file cut inside quotes', 'Date,Steps\n2026-03-01,"800"\n2026-03-02,"84', /line 3: .* cut short/],
    [
      'a file cut inside a row',
      'Date,Steps,Mood\n2026-03-01,800,5\n2026-03-02,900,6\n2026-03-03,84',
      /line 4: .* cut short/,
    ],
    [
      'a second table',
      'Date,Steps\n2026-03-01,80\n\nDate,Weight (kg)\n2026-03-01,74\n',
      /line 4: a second table/,
    ],
    ['no values', 'Date,Note\n2026-03-01,Tired\n', /no column of numbers/],
    ['no readable value', 'Date,Steps\n2026-03-01,many\n', /line 2: "many" under "Steps"/],
    ['no dates', 'Name,Steps\nSam,800\n', /no column of dates/],
    ['no rows', 'Date,Steps\n', /headings but no rows/],
    ['a Garmin report', 'Date,Avg Score,Avg Duration\nOct 8-14,81,7h 40min\n', /Garmin’s account export/],
  ])('%s gives nothing, and says why', async (_, text, message) => {
    const outcome = await readCsv(text).then(
      ({ lines, notes }) => (lines.length > 0 ? '' : notes[0]),
      (error) => error.message,
    );
    expect(outcome).toMatch(message);
  });
});

test('short headings under a title are not taken for units', async () => {
  expect((await readCsv('Owner,Sam\ndate,steps\n2026-03-01,80\n')).lines).toEqual(['2026-03-01 steps 80']);
});

test.each(['Pacific/Honolulu', 'Pacific/Kiritimati'])('a calendar date stays in %s', async (timeZone) => {
  const { lines } = await readCsv('date,steps,mood\n2026-03-01,10,5\n2026-03-02T00:00:00Z,20,6\n', {
    timeZone,
  });
  expect(lines.map((line) => line.slice(0, 10))).toEqual([
    '2026-03-01',
    '2026-03-02',
    '2026-03-01',
    '2026-03-02',
  ]);
});
