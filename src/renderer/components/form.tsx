import { useRef, type ReactNode, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { classNames } from '#renderer/lib/class-names.ts';
import styles from './form.module.css';
import { Notice } from './notice.tsx';

interface FormProps {
  onSubmit: () => void;
  className?: string;
  children: ReactNode;
}

/** A spaced column of fields. If `onSubmit` marks any invalid, the first of them takes the focus. */
export function Form({ onSubmit, className, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    // A half-typed date reads as blank, so saving it would erase the stored one.
    const halfTyped = [...event.currentTarget.querySelectorAll('input')].filter(
      ({ type, validity }) => type === 'date' && validity.badInput,
    );
    flushSync(() => {
      if (halfTyped.length === 0) onSubmit();
      for (const input of halfTyped) input.checkValidity();
    });
    form.current?.querySelector<HTMLElement>('[data-invalid] :is(input, textarea, button)')?.focus();
  };
  return (
    <form ref={form} noValidate onSubmit={submit} className={classNames(styles.form, className)}>
      {children}
    </form>
  );
}

/** The buttons at the end of a form, beside the news that it was saved. */
export function FormActions({ success, children }: { success?: string | false; children: ReactNode }) {
  return (
    <div className={styles.actions}>
      {success && (
        <Notice kind="success" className={styles.outcome}>
          {success}
        </Notice>
      )}
      {children}
    </div>
  );
}
