import { useState } from 'react';
import { Form } from '#renderer/components/form.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { SaveActions } from '#renderer/components/save-actions.tsx';
import { SegmentedControl } from '#renderer/components/segmented-control.tsx';
import { useUnits, useUpdateProfile } from '#renderer/lib/profile.ts';
import { US_UNITS, Units } from '#shared/units.ts';
import styles from './forms.module.css';

const LABELS: Record<keyof Units, string> = {
  weight: 'Weight',
  distance: 'Distance',
  temperature: 'Temperature',
  energy: 'Energy',
  glucose: 'Blood glucose',
  lipids: 'Cholesterol and triglycerides',
  a1c: 'A1c',
};

export function UnitsModal({ onClose }: { onClose: () => void }) {
  const stored = useUnits();
  const [changed, setChanged] = useState<Units>({});
  const units = { ...US_UNITS, ...stored, ...changed };
  const save = useUpdateProfile();

  return (
    <Modal title="Units" onClose={onClose}>
      <Form onSubmit={() => save.mutate({ preferences: { units } }, { onSuccess: onClose })}>
        <div className={styles.choices}>
          {Units.keyof().options.map((name) => (
            <SegmentedControl
              key={name}
              label={LABELS[name]}
              options={Units.shape[name].unwrap().options.map((unit) => ({ value: unit, label: unit }))}
              value={units[name]}
              onChange={(unit) => setChanged({ ...changed, [name]: unit })}
            />
          ))}
        </div>
        <SaveActions save={save} failure="Failed to save your units" onCancel={onClose} />
      </Form>
    </Modal>
  );
}
