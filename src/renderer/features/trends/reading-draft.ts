import type { FieldErrors } from '#renderer/lib/use-fields.ts';
import type { MetricName } from '#shared/metrics.ts';
import type { Measurement } from '#shared/readings.ts';
import type { HandReading, ListedReading } from '#shared/trends.ts';
import { type Units, displayUnit, isDuration } from '#shared/units.ts';

/** The form's fields, as typed. For a duration, `value` is the minutes beyond `hours`. */
export interface ReadingDraft {
  metric: MetricName;
  value: string;
  unit: string;
  hours: string;
  diastolic: string;
  pulse: string;
  date: string;
  time: string;
  tag: NonNullable<ListedReading['tag']> | 'none';
}

const typed = (value?: number) => (value === undefined ? '' : String(Math.round(value * 100) / 100));

export const blankValues = (metric: MetricName, units?: Units) =>
  ({
    metric,
    unit: displayUnit(metric, units),
    value: '',
    hours: '',
    diastolic: '',
    pulse: '',
    tag: 'none',
  }) as const;

export function draftOf({ values, date, time, tag }: ListedReading, metric: MetricName): ReadingDraft {
  const find = (name: MetricName) => values.find((value) => value.metric === name);
  const { value = 0, unit = '' } = find(metric) ?? {};
  const minutes = Math.round(unit === 'h' ? value * 60 : value);
  return {
    metric,
    ...(isDuration(metric)
      ? { hours: typed(Math.floor(minutes / 60)), value: typed(minutes % 60), unit: 'min' }
      : { hours: '', value: typed(value), unit }),
    diastolic: typed(find('diastolic')?.value),
    pulse: typed(find('heart_rate')?.value),
    date,
    time,
    tag: tag ?? 'none',
  };
}

export function checkDraft({
  metric,
  value,
  hours,
  diastolic,
  date,
  time,
}: ReadingDraft): FieldErrors<ReadingDraft> {
  const missing = (text: string) => text === '' && 'Enter a number';
  const negative = (text: string) => Number(text) < 0 && 'Cannot be negative';
  return {
    value: missing(value + hours) || negative(value),
    hours: negative(hours),
    diastolic: metric === 'systolic' && missing(diastolic),
    date: !/^\d{4}-/.test(date) && 'Enter a date',
    time: !time && 'Enter a time',
  };
}

/** A correction keeps the values of the original that the form does not show. */
export function toReading(draft: ReadingDraft, original?: ListedReading): Omit<HandReading, 'confirmed'> {
  const { metric, unit, date, time, tag } = draft;
  const values: Measurement[] = [{ metric, unit, value: Number(draft.hours) * 60 + Number(draft.value) }];
  if (metric === 'systolic') {
    values.push({ metric: 'diastolic', unit, value: Number(draft.diastolic) });
    if (draft.pulse) values.push({ metric: 'heart_rate', unit: 'bpm', value: Number(draft.pulse) });
  } else {
    values.push(...(original?.values.filter((value) => value.metric !== metric) ?? []));
  }
  return { values, date, time, tag: tag === 'none' ? undefined : tag };
}
