import { addDays } from '#shared/dates.ts';

const QUANTITY = 'HKQuantityTypeIdentifier';
const element = (name, attributes) =>
  `<${name} ${Object.entries(attributes)
    .map(([key, value]) => `${key}="${value}"`)
    .join(' ')}/>`;

/**
 * An Apple Health export of the fictional Robin, in UTC, for `days` days up to `lastDate`. Robin changed
 * watches 150 days before the end, and left every device at home from 16 to 12 days before it.
 */
export function fictionalExport({ lastDate, days }) {
  let seed = 7;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const around = (center, spread, decimals = 0) =>
    (center + (random() + random() - 1) * spread).toFixed(decimals);
  const lines = [];

  for (let age = days - 1; age >= 0; age--) {
    if (age >= 12 && age <= 16) continue;
    const midnight = Date.parse(addDays(lastDate, -age));
    const stamp = (minute) =>
      `${new Date(midnight + minute * 60_000).toISOString().slice(0, 19).replace('T', ' ')} +0000`;
    const span = (sourceName, from, to = from) => ({
      sourceName,
      startDate: stamp(from),
      endDate: stamp(to),
    });
    const record = (type, unit, value, when) =>
      lines.push(element('Record', { type: QUANTITY + type, unit, ...when, value }));
    const watch = age > 150 ? 'Robin’s Band' : 'Robin’s Watch';
    const steps = around(8600 - age * 3 + 900 * Math.sin(age / 58), 4200);

    record('StepCount', 'count', steps, span(watch, 480, 1200));
    record('DistanceWalkingRunning', 'km', (steps * 0.00074).toFixed(2), span(watch, 480, 1200));
    record('ActiveEnergyBurned', 'kcal', around(steps / 17, 90), span(watch, 480, 1200));
    record('RestingHeartRate', 'count/min', around(58 + age / 110, 4), span(watch, 420));
    record('HeartRateVariabilitySDNN', 'ms', around(age > 150 ? 68 : 46, 13), span(watch, 200));
    lines.push(
      element('Record', {
        type: 'HKCategoryTypeIdentifierSleepAnalysis',
        ...span(watch, -50, Number(around(385, 95))),
        value: 'HKCategoryValueSleepAnalysisAsleepCore',
      }),
    );
    if (random() < 0.7) record('BodyMass', 'kg', around(76 + age / 95, 0.7, 1), span('Scale', 430));
    for (const minute of age < 200 && random() < 0.75 ? [435, 1275] : []) {
      record('BloodPressureSystolic', 'mmHg', around(minute < 720 ? 124 : 118, 11), span('Cuff', minute));
      record('BloodPressureDiastolic', 'mmHg', around(76, 7), span('Cuff', minute));
    }
    if (age % 3 === 1) {
      const duration = Number(around(38, 14));
      const totals = {
        duration,
        durationUnit: 'min',
        totalDistance: (duration / 6.2).toFixed(2),
        totalDistanceUnit: 'km',
      };
      lines.push(
        element('Workout', {
          workoutActivityType: 'HKWorkoutActivityTypeRunning',
          ...totals,
          ...span(watch, 1050, 1050 + duration),
        }),
      );
    }
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n${lines.join('\n')}\n</HealthData>\n`;
}
