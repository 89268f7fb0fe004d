import { Plus, X } from 'lucide-react';
import { useId } from 'react';
import { ToggleButton } from 'react-aria-components';
import { Button, IconButton } from '#renderer/components/button.tsx';
import field from '#renderer/components/field.module.css';
import { TextField } from '#renderer/components/text-field.tsx';
import { DAY_NAMES, MAX_TIMES } from '#shared/reminders.ts';
import styles from './reminders.module.css';

interface Bound<Value> {
  value: Value;
  error?: string;
  onChange: (value: Value) => void;
}

const LIKELY_TIMES = ['08:00', '20:00', '12:00', '16:00', '22:00', '10:00', '14:00', '18:00'];

export function TimesField({ value: times, error, onChange }: Bound<string[]>) {
  const add = () => onChange([...times, LIKELY_TIMES.find((time) => !times.includes(time)) ?? '']);
  return (
    <fieldset className={styles.fieldset}>
      <legend className={field.label}>Times</legend>
      <div className={styles.times}>
        {times.map((time, index) => (
          <div key={index} className={styles.time}>
            <TextField
              type="time"
              label={`Time ${index + 1}`}
              hideLabel
              value={time}
              error={time ? undefined : error}
              onChange={(typed) => onChange(times.with(index, typed))}
            />
            {times.length > 1 && (
              <IconButton
                icon={X}
                size="small"
                label={`Remove time ${index + 1}`}
                onPress={() => onChange(times.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        {times.length < MAX_TIMES && (
          <Button variant="ghost" icon={Plus} onPress={add}>
            Add a time
          </Button>
        )}
      </div>
    </fieldset>
  );
}

export function DaysField({ value: days, error, onChange }: Bound<number[]>) {
  const errorId = useId();
  return (
    <fieldset className={styles.fieldset} data-invalid={error && true} aria-describedby={error && errorId}>
      <legend className={field.label}>Days</legend>
      <div className={styles.days}>
        {DAY_NAMES.map((name, day) => (
          <ToggleButton
            key={name}
            className={styles.day}
            isSelected={days.includes(day)}
            onChange={(isSelected) =>
              onChange(isSelected ? [...days, day] : days.filter((other) => other !== day))
            }
          >
            {name.slice(0, 3)}
          </ToggleButton>
        ))}
      </div>
      {error && (
        <p id={errorId} className={field.error}>
          {error}
        </p>
      )}
    </fieldset>
  );
}
