import type { ComponentType } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { TextArea } from '#renderer/components/text-field.tsx';
import { type Answers, type Exercise, MAX_ANSWER_LENGTH } from '#shared/exercises.ts';
import styles from './exercise.module.css';

export interface QuestionProps {
  answers: Answers;
  onAnswer: (change: Answers) => void;
}

export interface Step {
  /** A word or two for the progress bar. */
  name: string;
  title: string;
  guidance: string;
  Questions: ComponentType<QuestionProps>;
  /** What must be put right before going on. Leaving a step empty is always allowed. */
  problemWith?: (answers: Answers) => string | undefined;
}

export interface ResultProps {
  exercise: Exercise;
  onEdit: (step: number) => void;
}

type TextAnswer = {
  [Name in keyof Answers]-?: Answers[Name] extends string | undefined ? Name : never;
}[keyof Answers];

interface TextQuestionProps extends QuestionProps {
  name: TextAnswer;
  label: string;
  example: string;
  rows?: number;
}

export function TextQuestion({ answers, onAnswer, name, example, ...field }: TextQuestionProps) {
  return (
    <TextArea
      {...field}
      placeholder={`For example: ${example}`}
      maxLength={MAX_ANSWER_LENGTH}
      value={answers[name] ?? ''}
      onChange={(text) => onAnswer({ [name]: text })}
    />
  );
}

interface PillsProps<Value extends string> {
  label: string;
  options: readonly Value[];
  chosen: readonly Value[];
  max?: number;
  shorten?: (option: Value) => string;
  onChange: (chosen: Value[]) => void;
}

/** A row of toggles, of which several may be on. The arrow keys move between them. */
export function Pills<Value extends string>({
  label,
  options,
  chosen,
  max = Infinity,
  shorten,
  onChange,
}: PillsProps<Value>) {
  return (
    <ToggleButtonGroup
      aria-label={label}
      selectionMode="multiple"
      className={styles.pills}
      selectedKeys={chosen}
      onSelectionChange={(keys) => onChange(options.filter((option) => keys.has(option)))}
    >
      {options.map((option) => (
        <ToggleButton
          key={option}
          id={option}

          className={styles.pill}
          isDisabled={chosen.length >= max && !chosen.includes(option)}
        >
          {shorten?.(option) ?? option}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
