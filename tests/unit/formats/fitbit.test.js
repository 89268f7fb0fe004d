import { expect, test } from 'vitest';
import { readFiles } from './read-files.js';

const JSON_FOLDER = 'Takeout/Fitbit/Global Export Data';
const CSV_FOLDER = 'Takeout/Google Health/Physical Activity_GoogleData';
const profile = (zone, unit) => ({
  'Takeout/Fitbit/Your Profile/Profile.csv': `id,full_name,timezone,weight_unit,height\nX1,Sam Example,${zone},${unit},180\n`,
});
const NIGHT = {
  logId: 1,
  dateOfSleep: '2026-12-01',
  startTime: '2026-11-30T23:00:00.000',
  endTime: '2026-12-01T07:00:00.000',
  minutesAsleep: 430,
  mainSleep: true,
};
const USER_SLEEPS = 'sleep_id,minutes_asleep,sleep_start,end_utc_offset,sleep_end,algorithm_version';
const weighIn = (fields) => [{ logId: 1, date: '12/01/26', time: '23:59:59', ...fields }];

test('minutes are in UTC, fall on the days of the profile’s zone, and count once', async () => {
  const { lines, notes } = await readFiles({
    ...profile('America/Los_Angeles', 'en_US'),
    [`${JSON_FOLDER}/steps-2026-11-20.json`]: [
      { dateTime: '12/02/26 07:59:00', value: '34' },
      { dateTime: '12/02/26 08:00:00', value: '0' },
    ],
    [`${JSON_FOLDER}/distance-2026-11-20.json`]: [{ dateTime: '12/02/26 07:59:00', value: '3000' }],
    [`${CSV_FOLDER}/steps_2026-12-01.csv`]: `timestamp,steps,data source
2026-12-02T07:59:00Z,34,Charge
2026-12-03T20:00:00Z,90,Phone Health Connect
2026-12-03T20:01:00Z,60,Charge
2026-12-03T20:02:00Z,50,Charge`,
  });
  expect(lines).toEqual([
    '2026-12-01 23:59 steps 34',
    '2026-12-03 12:01 steps 60',
    '2026-12-03 12:02 steps 50',
    '2026-12-01 23:59 distance 0.03',
  ]);
  expect(notes).toEqual([]);
});

test('without a profile it says which zone it used', async () => {
  const { lines, notes } = await readFiles({
    'steps-2026-12-01.json': [{ dateTime: '12/01/26 13:05:00', value: '34' }],
  });
  expect(lines).toEqual(['2026-12-01 08:05 steps 34']);
  expect(notes).toEqual([expect.stringContaining('America/New_York')]);
});

test('daily files keep their dates, and unmeasured days stay empty', async () => {
  const { lines } = await readFiles({
    [`${JSON_FOLDER}/resting_heart_rate-2026-01-01.json`]: [
      { dateTime: '12/01/26 00:00:00', value: { date: '12/01/26', value: 57.8, error: 6.8 } },
      { dateTime: '12/02/26 00:00:00', value: { date: null, value: 0, error: 0 } },
    ],
    [`${CSV_FOLDER}/daily_resting_heart_rate.csv`]:
      'timestamp,beats per minute\n2026-12-01T00:00:00Z,59\n2026-12-03T00:00:00Z,60.125\n2026-12-04T00:00:00Z,NaN\n',
    [`${CSV_FOLDER}/daily_readiness.csv`]: 'no data',
    'Takeout/Fitbit/Heart Rate Variability/Daily Heart Rate Variability Summary - 2026-12-(1).csv':
      'timestamp,rmssd,nremhr,entropy\n2026-12-01T00:00:00,41.250,55,2.5\n',
    'Takeout/Fitbit/Oxygen Saturation (SpO2)/Minute SpO2 - 2026-12-01.csv':
      'timestamp,value\n2026-12-01T03:00:00Z,50.0\n',
    'Takeout/Fitbit/Sleep Score/sleep_score.csv':
      'sleep_log_entry_id,timestamp,overall_score\n1,2026-12-01T04:30:00Z,81\n',
  });
  expect(lines).toEqual([
    '2026-12-01 resting_heart_rate 57.8',
    '2026-12-03 resting_heart_rate 60.13',
    '2026-12-01 hrv_rmssd 41.25',
    '2026-12-01 sleep_score 81',
  ]);
});

test.each([
  ['UTC', ['2026-12-01 04:00', '2026-12-01 12:00', '2026-12-02 04:30', '2026-12-02 11:30']],
  ['local time', ['2026-11-30 23:00', '2026-12-01 07:00', '2026-12-01 23:30', '2026-12-02 06:30']],
])('each night counts once, with the CSV in %s', async (_, stamps) => {
  const [first, second] = [0, 2].map((at) => `${stamps[at]}:00+0000,-05:00,${stamps[at + 1]}:00+0000`);
  const { lines } = await readFiles({
    [`${JSON_FOLDER}/sleep-2026-11-01.json`]: [NIGHT],
    [`${JSON_FOLDER}/sleep-2026-12-01.json`]: [NIGHT],
    [`${CSV_FOLDER}/UserSleeps_2026-12-01.csv`]: `${USER_SLEEPS}\n7,425,${first},v1\n8,380,${second},v1\n9,390,${second},v2\n`,
  });
  expect(lines).toEqual([
    '2026-11-30 23:00 to 2026-12-01 07:00 sleep 430',
    '2026-12-01 23:30 to 2026-12-02 06:30 sleep 390',
  ]);
});

test('the weight in grams counts before the one without a unit', async () => {
  const { lines } = await readFiles({
    [`${JSON_FOLDER}/weight-2026-12-01.json`]: weighIn({ weight: 163.8, fat: 21.4 }),
    [`${CSV_FOLDER}/weight.csv`]: 'timestamp,weight grams\n2026-12-01T12:10:00.123456Z,74300\n',
  });
  expect(lines).toEqual(['2026-12-01 07:10 weight 74.3', '2026-12-01 body_fat 21.4']);
});

test('a weight without a unit is in pounds if its BMI agrees, and otherwise asked about', async () => {
  expect((await readFiles({ upload: weighIn({ weight: 163.8, bmi: 24 }) })).lines).toEqual([
    '2026-12-01 weight 74.3',
  ]);
  const metric = { upload: weighIn({ weight: 74.3, bmi: 24 }) };
  expect((await readFiles(metric)).question.choices).toMatchObject([{ label: 'Weight' }]);
  expect((await readFiles(metric, { answers: { Weight: 'kg' } })).lines).toEqual(['2026-12-01 weight 74.3']);
});

test('reads workouts and the heart rate of each minute, whatever the files are called', async () => {
  const beat = (time, bpm, confidence = 2) => ({ dateTime: `12/01/26 ${time}`, value: { bpm, confidence } });
  const { lines } = await readFiles({
    a: [beat('13:05:07', 70), beat('13:05:50', 74), beat('13:05:55', 200, 0), beat('13:06:02', 80)],
    b: [
      {
        logId: 1,
        activityName: 'Run',
        startTime: '12/01/26 22:00:00',
        duration: 1_900_000,
        activeDuration: 1_800_000,
        distance: 3,
        distanceUnit: 'Mile',
      },
    ],
  });
  expect(lines).toEqual([
    '2026-12-01 08:05 heart_rate 72',
    '2026-12-01 08:06 heart_rate 80',
    '2026-12-01 17:00 Run 1800 s, 4828.03 m',
  ]);
});
