import type { Interval, Sample, Sleep, WorkoutRecord } from '#server/metrics/records.ts';
import { offsetsIn } from '#server/metrics/zone-offsets.ts';
import { TimeZone } from '#shared/validation.ts';
import type { Sink } from '../../format.ts';
import { Pressures } from './pressures.ts';
import {
  QUANTITY_PREFIX,
  QUANTITY_TYPES,
  type Quantity,
  toKilocalories,
  toKilometers,
  toSeconds,
} from './quantities.ts';
import type { Tag, TagListener } from './scanner.ts';
import { createSourceReader } from './sources.ts';
import { readInstant, readNumber } from './values.ts';

const SLEEP_TYPE = 'HKCategoryTypeIdentifierSleepAnalysis';
const ASLEEP = 'HKCategoryValueSleepAnalysisAsleep';
const AFTER_A_MEAL = '2';
const NO_DATE = 'No readable date';

function amount(tag: Tag, valueName: string, unitName: string, convert: Quantity['convert']) {
  const value = convert(readNumber(tag.attribute(valueName)), tag.attribute(unitName) ?? '');
  return value && value > 0 ? value : undefined;
}

const toMeters = (kilometers?: number) => kilometers && Number((kilometers * 1000).toPrecision(12));

/** Turns the tags of one export into records. */
export class ExportReader implements TagListener {
  readonly #sink: Sink;
  readonly #sourceOf = createSourceReader();
  readonly #pressures = new Pressures();
  readonly #zones = new Map<string, ((instant: number) => number) | undefined>();
  /** The open element. Its children may still add to it. */
  #pending?: Sample | Interval | Sleep | WorkoutRecord;
  #inCorrelation = false;
  /** The legs of a workout repeat its statistics. */
  #inLeg = false;
  /** Records come in long runs of one type. */
  #last: { type?: string; quantity?: Quantity } = {};

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  open(tag: Tag) {
    if (tag.is('Record')) this.#begin(this.#readRecord(tag));
    else if (tag.is('MetadataEntry')) this.#readMetadata(tag);
    else if (tag.is('Workout')) this.#begin(this.#readWorkout(tag));
    else if (tag.is('WorkoutStatistics')) this.#readStatistics(tag);
    else if (tag.is('WorkoutActivity')) this.#inLeg = true;
    else if (tag.is('Correlation')) this.#inCorrelation = true;
  }

  close(tag: Tag) {
    if (tag.is('Record') || tag.is('Workout')) this.#emit();
    else if (tag.is('WorkoutActivity')) this.#inLeg = false;
    else if (tag.is('Correlation')) this.#inCorrelation = false;
  }

  finish() {
    this.#emit();
    this.#pressures.emit(this.#sink);
  }

  /** Takes a record, or the reason why there is none. */
  #begin(record: Sample | Interval | Sleep | WorkoutRecord | string) {
    this.#emit();
    if (typeof record !== 'string') this.#pending = record;
    // What a Correlation holds is also at the top level, and is counted there.
    else if (!this.#inCorrelation) this.#sink.skip(record);
  }

  #emit() {
    const record = this.#pending;
    if (!record) return;
    this.#pending = undefined;
    if (record.kind === 'sample' && (record.metric === 'systolic' || record.metric === 'diastolic')) {
      this.#pressures.add(record.metric, record, this.#inCorrelation);
    } else this.#sink.emit(record);
  }

  #readRecord(tag: Tag): Sample | Interval | Sleep | string {
    const type = tag.attribute('type') ?? '';
    if (type !== this.#last.type) this.#last = { type, quantity: QUANTITY_TYPES.get(type) };
    const { quantity } = this.#last;
    if (!quantity)
      return type === SLEEP_TYPE ? this.#readSleep(tag) : 'A kind of data that Hale does not track';

    // The offset in the text is the phone's on the day of the export, so only the instant is kept.
    const start = readInstant(tag.attribute('startDate'));
    if (Number.isNaN(start)) return NO_DATE;
    const given = readNumber(tag.attribute('value'));
    if (Number.isNaN(given)) return 'No readable value';
    const value = quantity.convert(given, tag.attribute('unit') ?? '');
    if (value === undefined) return 'A unit that Hale does not know';

    const { metric } = quantity;
    const source = this.#sourceOf(tag);
    if (metric === 'steps' || metric === 'distance' || metric === 'active_energy') {
      const end = readInstant(tag.attribute('endDate'));
      return Number.isNaN(end)
        ? NO_DATE
        : { kind: 'interval', source, metric, start, end, value, offset: undefined };
    }
    // A resting heart rate spans its day, and may begin just before midnight.
    const end = metric === 'resting_heart_rate' ? readInstant(tag.attribute('endDate')) || start : start;
    return {
      kind: 'sample',
      source,
      metric,
      start: (start + end) / 2,
      value,
      offset: undefined,
      tag: undefined,
    };
  }

  #readSleep(tag: Tag): Sleep | string {
    if (!tag.attribute('value')?.startsWith(ASLEEP)) return 'Time in bed or awake, which is not sleep';
    const [start, end] = [readInstant(tag.attribute('startDate')), readInstant(tag.attribute('endDate'))];
    return Number.isNaN(start + end) ? NO_DATE : { kind: 'sleep', source: this.#sourceOf(tag), start, end };
  }

  #readWorkout(tag: Tag): WorkoutRecord | string {
    const start = readInstant(tag.attribute('startDate'));
    const seconds =
      amount(tag, 'duration', 'durationUnit', toSeconds) ??
      (readInstant(tag.attribute('endDate')) - start) / 1000;
    if (Number.isNaN(start + seconds)) return NO_DATE;
    return {
      kind: 'workout',
      source: this.#sourceOf(tag),
      type: tag.attribute('workoutActivityType')?.replace('HKWorkoutActivityType', '') ?? '',
      start,
      seconds: Math.round(seconds * 1000) / 1000,
      meters: toMeters(amount(tag, 'totalDistance', 'totalDistanceUnit', toKilometers)),
      kcal: amount(tag, 'totalEnergyBurned', 'totalEnergyBurnedUnit', toKilocalories),
    };
  }

  /** Since iOS 16, a workout's totals are its children. */
  #readStatistics(tag: Tag) {
    const workout = this.#pending;
    if (workout?.kind !== 'workout' || this.#inLeg) return;
    const type = tag.attribute('type')?.slice(QUANTITY_PREFIX.length) ?? '';
    if (type.startsWith('Distance')) workout.meters ??= toMeters(amount(tag, 'sum', 'unit', toKilometers));
    else if (type === 'ActiveEnergyBurned') workout.kcal ??= amount(tag, 'sum', 'unit', toKilocalories);
    else if (type === 'HeartRate') workout.averageHeartRate = readNumber(tag.attribute('average'));
  }

  #readMetadata(tag: Tag) {
    const record = this.#pending;
    if (!record) return;
    const key = tag.attribute('key');
    if (key === 'HKTimeZone') {
      const instant = record.kind === 'sleep' ? record.end : record.start;
      record.offset = this.#zone(tag.attribute('value') ?? '')?.(instant);
    } else if (
      key === 'HKBloodGlucoseMealTime' &&
      record.kind === 'sample' &&
      tag.attribute('value') === AFTER_A_MEAL
    ) {
      record.tag = 'after_meal';
    }
  }

  #zone(name: string) {
    if (!this.#zones.has(name))
      this.#zones.set(name, TimeZone.safeParse(name).success ? offsetsIn(name) : undefined);
    return this.#zones.get(name);
  }
}
