import type { ReactNode } from 'react';
import { FieldError, Label, Text } from 'react-aria-components';
import styles from './field.module.css';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  description?: ReactNode;
  /** Marks the field invalid, and says why. */
  error?: string;
  className?: string;
}

/** The label above a control and the help below it. */
export function FieldParts({
  label,
  hideLabel,
  description,
  error,
  children,
}: FieldProps & { children: ReactNode }) {
  return (
    <>
      <Label className={hideLabel ? styles.hiddenLabel : styles.label}>{label}</Label>
      {children}
      <FieldError className={styles.error}>{error}</FieldError>
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
    </>
  );
}
