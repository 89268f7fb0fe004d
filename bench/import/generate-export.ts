// Writes an Apple Health export of a fictional person with a watch and a phone: node generate-export.ts FILE YEARS
import { createWriteStream, renameSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/dates.ts';

const [path = '', years = ''] = process.argv.slice(2);
const DAYS = Math.round(Number(years) * 365.25);
const FIRST_DAY = Date.UTC(2026, 0, 1, 5) - DAYS * DAY_MS;

let seed = 1;
/** The same sequence on every run. */
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const between = (low: number, high: number, decimals = 0) =>
  (low + random() * (high - low)).toFixed(decimals);
const stamp = (instant: number) =>
  `${new Date(instant - 5 * HOUR_MS).toISOString().slice(0, 19).replace('T', ' ')} -0500`;

function source(model: 'Watch' | 'iPhone') {
  const address = (0x280000000 + Math.floor(random() * 64) * 0x5a50).toString(16);
  return `sourceName="Sam’s ${model}" sourceVersion="10.6" device="&lt;&lt;HKDevice: 0x${address}&gt;, name:${model}, manufacturer:Apple Inc., model:${model}, hardware:${model}6,2&gt;"`;
}

const times = (start: number, end: number) =>
  `creationDate="${stamp(end + random() * MINUTE_MS)}" startDate="${stamp(start)}" endDate="${stamp(end)}"`;

interface Kind {
  type: string;
  unit: string;
  perDay: number;
  value: () => string;
  device?: 'iPhone';
  lasts?: boolean;
  child?: string;
}

const AT_REST = '<MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>';

/** Real exports list one type after another, as these do. */
const KINDS: Kind[] = [
  { type: 'BodyMass', unit: 'lb', perDay: 1, value: () => between(160, 165, 1), device: 'iPhone' },
  { type: 'HeartRate', unit: 'count/min', perDay: 440, value: () => between(55, 130), child: AT_REST },
  { type: 'OxygenSaturation', unit: '%', perDay: 12, value: () => between(0.94, 1, 2) },
  { type: 'RespiratoryRate', unit: 'count/min', perDay: 30, value: () => between(12, 18, 1) },
  { type: 'StepCount', unit: 'count', perDay: 70, value: () => between(10, 250), lasts: true },
  {
    type: 'StepCount',
    unit: 'count',
    perDay: 45,
    value: () => between(10, 350),
    lasts: true,
    device: 'iPhone',
  },
  { type: 'DistanceWalkingRunning', unit: 'mi', perDay: 70, value: () => between(0, 0.1, 6), lasts: true },
  {
    type: 'DistanceWalkingRunning',
    unit: 'mi',
    perDay: 45,
    value: () => between(0, 0.15, 6),
    lasts: true,
    device: 'iPhone',
  },
  { type: 'BasalEnergyBurned', unit: 'Cal', perDay: 72, value: () => between(18, 25, 3), lasts: true },
  { type: 'ActiveEnergyBurned', unit: 'Cal', perDay: 360, value: () => between(0, 3, 3), lasts: true },
  { type: 'AppleStandTime', unit: 'min', perDay: 30, value: () => between(1, 5), lasts: true },
  { type: 'RestingHeartRate', unit: 'count/min', perDay: 1, value: () => between(54, 62) },
  { type: 'HeartRateVariabilitySDNN', unit: 'ms', perDay: 6, value: () => between(25, 80, 4) },
];

function quantities({ type, unit, perDay, value, device, lasts, child }: Kind, midnight: number) {
  const slot = DAY_MS / perDay;
  return Array.from({ length: perDay }, (_, index) => {
    const start = midnight + (index + random() / 2) * slot;
    const end = lasts ? start + (random() * slot) / 2 : start;
    const tag = ` <Record type="HKQuantityTypeIdentifier${type}" ${source(device ?? 'Watch')} unit="${unit}" ${times(start, end)} value="${value()}"`;
    return child ? `${tag}>\n  ${child}\n </Record>\n` : `${tag}/>\n`;
  }).join('');
}

function night(midnight: number) {
  const stages = ['AsleepCore', 'AsleepDeep', 'AsleepCore', 'AsleepREM', 'Awake'];
  let end = midnight - HOUR_MS;
  return Array.from({ length: 24 }, (_, index) => {
    const start = end;
    end += Number(between(10, 30)) * MINUTE_MS;
    return ` <Record type="HKCategoryTypeIdentifierSleepAnalysis" ${source('Watch')} ${times(start, end)} value="HKCategoryValueSleepAnalysis${stages[index % stages.length]}">
  <MetadataEntry key="HKTimeZone" value="America/New_York"/>
 </Record>\n`;
  }).join('');
}

const workout = (start: number) =>
  ` <Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="30" durationUnit="min" ${source('Watch')} ${times(start, start + 30 * MINUTE_MS)}>
  <WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="${between(2.5, 3.5, 4)}" unit="mi"/>
 </Workout>\n`;

function* exportXml() {
  const days = Array.from({ length: DAYS }, (_, day) => FIRST_DAY + day * DAY_MS);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n';
  for (const kind of KINDS) for (const midnight of days) yield quantities(kind, midnight);
  for (const midnight of days) yield night(midnight);
  for (const midnight of days) if (random() < 0.5) yield workout(midnight + 17 * HOUR_MS);
  yield '</HealthData>\n';
}

const zip = new ZipFile();
zip.addReadStream(Readable.from(exportXml(), { objectMode: false }), 'apple_health_export/export.xml');
zip.end();
await pipeline(zip.outputStream, createWriteStream(`${path}.draft`));
renameSync(`${path}.draft`, path);
