import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckboxButton, CheckboxField, FieldError } from 'react-aria-components';
import styles from './checkbox.module.css';
import field from './field.module.css';

interface CheckboxProps {
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
  error?: string;
  children: ReactNode;
}

export function Checkbox({ error, children, ...props }: CheckboxProps) {
  return (
    <CheckboxField {...props} validationBehavior="aria" isInvalid={Boolean(error)} className={field.field}>
      <CheckboxButton className={styles.checkbox}>
        <span className={styles.box}>
          <Check aria-hidden strokeWidth={3} />
        </span>
        <span>{children}</span>
      </CheckboxButton>
      <FieldError className={field.error}>{error}</FieldError>
    </CheckboxField>
  );
}
