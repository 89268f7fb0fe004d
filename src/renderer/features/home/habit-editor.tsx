import { Plus, X } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '#renderer/components/button.tsx';
import { Select } from '#renderer/components/select.tsx';
import { TextField } from '#renderer/components/text-field.tsx';
import {
  type Habit,
  MAX_HABITS,
  MAX_HABIT_MINUTES,
  MAX_HABIT_NAME_LENGTH,
  Weekday,
} from '#shared/exercises.ts';
import styles from './exercise.module.css';
import { Pills } from './questions.tsx';

export type Idea = Omit<Habit, 'days'>;

const OWN_IDEA: Idea = { name: '', time: 'morning', minutes: null };
const TIMES = [
  { value: 'morning', label: 'Morning' },
  { value: 'midday', label: 'Midday' },
  { value: 'evening', label: 'Evening' },
] as const;

function toMinutes(text: string) {
  const minutes = Math.round(Number(text));
  return minutes > 0 ? Math.min(minutes, MAX_HABIT_MINUTES) : null;
}

interface HabitEditorProps {
  ideas: Idea[];
  habits: Habit[];
  onChange: (habits: Habit[]) => void;
}

export function HabitEditor({ ideas, habits, onChange }: HabitEditorProps) {
  const editor = useRef<HTMLDivElement>(null);
  /** Adding or removing a habit may take the pressed button away, so the focus moves on. */
  const changeAndFocus = (changed: Habit[], selector: string) => {
    flushSync(() => onChange(changed));
    [...(editor.current?.querySelectorAll<HTMLElement>(selector) ?? [])].at(-1)?.focus();
  };
  const unused = ideas.filter((idea) => !habits.some(({ name }) => name === idea.name));

  return (
    <div ref={editor} className={styles.habits}>
      {habits.map((habit, index) => (
        <HabitFields
          key={index}
          label={habit.name.trim() || `Habit ${index + 1}`}
          habit={habit}
          onChange={(change) => onChange(habits.with(index, { ...habit, ...change }))}
          onRemove={() => changeAndFocus(habits.toSpliced(index, 1), 'button')}
        />
      ))}
      {habits.length < MAX_HABITS && (
        <div role="group" aria-label="Add a habit" className={styles.pills}>
          {[...unused, OWN_IDEA].map((idea) => (
            <Button
              key={idea.name}
              size="small"
              icon={Plus}
              onPress={() => changeAndFocus([...habits, { ...idea, days: [] }], 'input[type=text]')}
            >
              {idea.name || 'Something else'}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

interface HabitFieldsProps {
  label: string;
  habit: Habit;
  onChange: (change: Partial<Habit>) => void;
  onRemove: () => void;
}

function HabitFields({ label, habit, onChange, onRemove }: HabitFieldsProps) {
  return (
    <div role="group" aria-label={label} className={styles.habit}>
      <TextField
        label="Habit"
        className={styles.wide}
        maxLength={MAX_HABIT_NAME_LENGTH}
        value={habit.name}
        onChange={(name) => onChange({ name })}
      />
      <Select
        label="Time of day"
        options={TIMES}
        value={habit.time}
        onChange={(time) => onChange({ time })}
      />
      <TextField
        label="Minutes"
        className={styles.wide}
        inputMode="numeric"
        type="number"
        min={1}
        value={String(habit.minutes ?? '')}
        onChange={(text) => onChange({ minutes: toMinutes(text) })}
      />
      <Pills
        label="Days"
        options={Weekday.options}
        shorten={(day) => day.slice(0, 3)}
        chosen={habit.days}
        onChange={(days) => onChange({ days })}
      />
      <IconButton icon={X} size="small" label={`Remove ${label}`} onPress={onRemove} />
    </div>
  );
}
