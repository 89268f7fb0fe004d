import { useMutation } from '@tanstack/react-query';
import { useDialogs } from '#renderer/components/dialogs.tsx';
import { Form } from '#renderer/components/form.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { SaveActions } from '#renderer/components/save-actions.tsx';
import { Select } from '#renderer/components/select.tsx';
import { today } from '#renderer/lib/format-date.ts';
import { hale } from '#renderer/lib/hale.ts';
import { METRIC_GROUPS } from '#renderer/lib/metric-looks.ts';
import { metricLabel } from '#renderer/lib/metric-text.ts';
import { useUnits } from '#renderer/lib/profile.ts';
import { useFields } from '#renderer/lib/use-fields.ts';
import type { MetricName } from '#shared/metrics.ts';
import type { ListedReading } from '#shared/trends.ts';
import { AdviceModal } from './advice-modal.tsx';
import { type ReadingDraft, blankValues, checkDraft, draftOf, toReading } from './reading-draft.ts';
import { ReadingFields } from './reading-fields.tsx';

const METRIC_OPTIONS = METRIC_GROUPS.flatMap(({ metrics }) => metrics)
  .map((metric) => ({ value: metric, label: metricLabel(metric) }))
  .sort((a, b) => a.label.localeCompare(b.label));

interface ReadingModalProps {
  metric: MetricName;
  /** The reading to correct. Without one, a new reading is added. */
  original?: ListedReading;
  onClose: () => void;
}

export function ReadingModal({ metric, original, onClose }: ReadingModalProps) {
  const units = useUnits();
  const { confirm } = useDialogs();
  const fields = useFields<ReadingDraft>(
    original
      ? draftOf(original, metric)
      : { ...blankValues(metric, units), date: today(), time: new Date().toTimeString().slice(0, 5) },
    checkDraft,
  );

  const save = useMutation({
    async mutationFn() {
      const reading = { ...toReading(fields.values, original), id: original?.id };
      const outcome = await hale.readings.save(reading);
      if (outcome.status === 'saved') return outcome;
      const wording = {
        title: 'Please check this reading',
        confirmLabel: 'Yes, save it',
        cancelLabel: 'Change it',
      };
      return (await confirm(outcome.question, wording))
        ? hale.readings.save({ ...reading, confirmed: true })
        : outcome;
    },
    onSuccess(outcome) {
      if (outcome.status === 'saved' && outcome.flags.length === 0) onClose();
    },
  });

  if (save.data?.status === 'saved' && save.data.flags.length > 0) {
    return <AdviceModal flags={save.data.flags} onClose={onClose} />;
  }

  const changeMetric = (chosen: MetricName) => {
    for (const [name, value] of Object.entries(blankValues(chosen, units))) {
      fields.bind(name as keyof ReadingDraft).onChange(value);
    }
    save.reset();
  };

  return (
    <Modal title={original ? 'Correct this reading' : 'Add a reading'} onClose={onClose}>
      <Form onSubmit={() => fields.validate() && !save.isPending && save.mutate()}>
        {!original && (
          <Select
            label="Measurement"
            options={METRIC_OPTIONS}
            value={fields.values.metric}
            onChange={changeMetric}
          />
        )}
        <ReadingFields fields={fields} />
        <SaveActions save={save} failure="This reading was not saved" onCancel={onClose} />
      </Form>
    </Modal>
  );
}
