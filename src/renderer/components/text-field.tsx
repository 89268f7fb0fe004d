import { useState, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import {
  Input,
  TextArea as AriaTextArea,
  TextField as AriaTextField,
  type TextFieldProps,
} from 'react-aria-components';
import { classNames } from '#renderer/lib/class-names.ts';
import styles from './field.module.css';
import { FieldParts, type FieldProps } from './field.tsx';

type CommonProps = FieldProps & Omit<TextFieldProps, 'className' | 'children'>;

function Frame({
  label,
  hideLabel,
  description,
  error,
  className,
  children,
  ...props
}: CommonProps & { children: ReactNode }) {
  return (
    <AriaTextField
      validationBehavior="aria"
      {...props}
      isInvalid={Boolean(error)}
      className={classNames(styles.field, className)}
    >
      <FieldParts {...{ label, hideLabel, description, error }}>{children}</FieldParts>
    </AriaTextField>
  );
}

type InputProps = Pick<ComponentProps<'input'>, 'placeholder' | 'min' | 'max' | 'step'>;

/** `onChange` receives the text. Any input `type` works, `date` and `number` included. */
export function TextField({ placeholder, min, max, step, error, ...props }: CommonProps & InputProps) {
  // Form asks a half-typed date to check itself. Editing one reports no change until it is whole.
  const [isHalfTyped, setHalfTyped] = useState(false);
  const clear = () => setHalfTyped(false);
  return (
    <Frame {...props} error={isHalfTyped ? 'Enter a complete date' : error}>
      <Input
        className={styles.control}
        {...{ placeholder, min, max, step }}
        onInvalid={() => setHalfTyped(true)}
        onKeyDown={({ key }) => key !== 'Tab' && clear()}
        onInput={clear}
      />
    </Frame>
  );
}

/** Starts `rows` high and grows with its text. */
export function TextArea({
  placeholder,
  rows = 3,
  ...props
}: CommonProps & { placeholder?: string; rows?: number }) {
  return (
    <Frame {...props}>
      <AriaTextArea
        className={classNames(styles.control, styles.textArea)}
        style={{ '--rows': rows } as CSSProperties}
        placeholder={placeholder}
      />
    </Frame>
  );
}
