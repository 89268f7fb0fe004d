import { useMutation, useQuery } from '@tanstack/react-query';
import { Button } from '#renderer/components/button.tsx';
import { Form } from '#renderer/components/form.tsx';
import { Modal, ModalActions } from '#renderer/components/modal.tsx';
import { SaveActions } from '#renderer/components/save-actions.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { Select } from '#renderer/components/select.tsx';
import { TextField } from '#renderer/components/text-field.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useFields } from '#renderer/lib/use-fields.ts';
import { METRICS, unitsOf } from '#shared/metrics.ts';
import { type PersonalRanges, RANGE_METRICS, type RangeMetric } from '#shared/personal-ranges.ts';
import styles from './flags.module.css';
import { type RangeDraft, draftsOf, readDrafts } from './range-draft.ts';

export function RangesModal({ onClose }: { onClose: () => void }) {
  // Never from the cache: the form starts from the first answer, and a save replaces every range.
  const ranges = useQuery({ queryKey: ['flags', 'ranges'], queryFn: () => hale.flags.ranges(), gcTime: 0 });
  return (
    <Modal title="Personal Ranges" size="large" onClose={onClose}>
      <p className={styles.help}>
        If your clinician gave you limits of your own, enter them here. They replace Hale’s usual limits for
        yellow flags; red flags always apply. Leave a box blank to keep Hale’s limit.
      </p>
      <QueryState query={ranges} errorTitle="Failed to load your ranges">
        {(stored) => <RangesForm stored={stored} onClose={onClose} />}
      </QueryState>
      {!ranges.data && (
        <ModalActions>
          <Button onPress={onClose}>Close</Button>
        </ModalActions>
      )}
    </Modal>
  );
}

function RangesForm({ stored, onClose }: { stored: PersonalRanges; onClose: () => void }) {
  const fields = useFields(draftsOf(stored), (drafts) => readDrafts(drafts).problems);
  const save = useMutation({
    mutationFn: () => hale.flags.setRanges(readDrafts(fields.values).ranges),
    onSuccess: onClose,
  });
  const submit = () => {
    if (fields.validate()) save.mutate();
  };

  return (
    <Form onSubmit={submit}>
      <div className={styles.ranges}>
        {RANGE_METRICS.map((metric) => (
          <RangeRow key={metric} metric={metric} {...fields.bind(metric)} />
        ))}
      </div>
      <SaveActions save={save} failure="Failed to save your ranges" onCancel={onClose} />
    </Form>
  );
}

interface RangeRowProps {
  metric: RangeMetric;
  value: RangeDraft;
  error?: string;
  onChange: (draft: RangeDraft) => void;
}

function RangeRow({ metric, value, error, onChange }: RangeRowProps) {
  const { label } = METRICS[metric];
  const units = unitsOf(metric).map((unit) => ({ value: unit, label: unit }));
  const bind = (part: keyof RangeDraft, name: string) => ({
    label: `${label}, ${name}`,
    hideLabel: true,
    value: value[part],
    onChange: (text: string) => onChange({ ...value, [part]: text }),
  });
  return (
    <div className={styles.range} data-invalid={error && true}>
      <span className={styles.metric}>{label}</span>
      <TextField {...bind('low', 'lower limit')} placeholder="Lower" inputMode="decimal" />
      <TextField {...bind('high', 'upper limit')} placeholder="Upper" inputMode="decimal" />
      {units.length > 1 ? (
        <Select {...bind('unit', 'unit')} options={units} />
      ) : (
        <span className={styles.unit}>{value.unit}</span>
      )}
      {error && (
        <p role="alert" className={styles.problem}>
          {error}
        </p>
      )}
    </div>
  );
}
