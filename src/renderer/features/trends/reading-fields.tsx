import { SegmentedControl } from '#renderer/components/segmented-control.tsx';
import { Select } from '#renderer/components/select.tsx';
import { TextField } from '#renderer/components/text-field.tsx';
import { today } from '#renderer/lib/format-date.ts';
import type { Fields } from '#renderer/lib/use-fields.ts';
import { type MetricName, unitsOf } from '#shared/metrics.ts';
import { type Reading, SPORT_TITLES } from '#shared/readings.ts';
import { isDuration } from '#shared/units.ts';
import styles from './forms.module.css';
import type { ReadingDraft } from './reading-draft.ts';

const NUMBER = { type: 'number', step: 'any', min: 0 } as const;

const TAG_LABELS = {
  fasting: 'Fasting',
  after_meal: 'After a meal',
  exercise: 'During exercise',
  wrist: 'At the wrist',
};

export const tagLabel = (tag: NonNullable<Reading['tag']>) => ({ ...TAG_LABELS, ...SPORT_TITLES })[tag];

const TAGS: Partial<Record<MetricName, { value: ReadingDraft['tag']; label: string }[]>> = {
  glucose: [
    { value: 'fasting', label: TAG_LABELS.fasting },
    { value: 'after_meal', label: TAG_LABELS.after_meal },
    { value: 'none', label: 'Other' },
  ],
  heart_rate: [
    { value: 'none', label: 'At rest' },
    { value: 'exercise', label: TAG_LABELS.exercise },
  ],
};

export function ReadingFields({ fields }: { fields: Fields<ReadingDraft> }) {
  const { bind, values } = fields;
  const tags = TAGS[values.metric];
  return (
    <>
      <div className={styles.row}>
        <ValueFields fields={fields} />
      </div>
      {tags && <SegmentedControl label="Taken" options={tags} {...bind('tag')} />}
      <div className={styles.when}>
        <TextField
          type="date"
          label="Date"
          max={today()}
          description={values.metric.endsWith('sleep_minutes') && 'The day you woke up'}
          {...bind('date')}
        />
        <TextField type="time" label="Time" {...bind('time')} />
      </div>
    </>
  );
}

function ValueFields({ fields: { bind, values } }: { fields: Fields<ReadingDraft> }) {
  const units = unitsOf(values.metric);
  if (values.metric === 'systolic') {
    return (
      <>
        <TextField {...NUMBER} label="Systolic" description="Top number" {...bind('value')} />
        <TextField {...NUMBER} label="Diastolic" description="Bottom number" {...bind('diastolic')} />
        <TextField {...NUMBER} label="Pulse" description="Optional" {...bind('pulse')} />
      </>
    );
  }
  if (isDuration(values.metric)) {
    return (
      <>
        <TextField {...NUMBER} label="Hours" {...bind('hours')} />
        <TextField {...NUMBER} label="Minutes" {...bind('value')} />
      </>
    );
  }
  if (units.length === 1)
    return <TextField {...NUMBER} label={`Value (${values.unit})`} {...bind('value')} />;
  return (
    <>
      <TextField {...NUMBER} label="Value" {...bind('value')} />
      <Select label="Unit" options={units.map((unit) => ({ value: unit, label: unit }))} {...bind('unit')} />
    </>
  );
}
