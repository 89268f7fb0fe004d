import { useState, type ComponentProps } from 'react';
import { MIN_PASSWORD_LENGTH } from '#shared/auth.ts';
import { Button } from './button.tsx';
import styles from './password-field.module.css';
import { TextField } from './text-field.tsx';

/** What is wrong with a typed password, for `useFields`. Only a new one has to be long enough. */
export function passwordError(password: string, { isNew = false } = {}) {
  if (!password) return 'Password is required';
  return (
    isNew &&
    password.length < MIN_PASSWORD_LENGTH &&
    `Password must be at least ${MIN_PASSWORD_LENGTH} characters`
  );
}

/** It can be shown, so a new password needs no second box. */
export function PasswordField({ isNew, ...props }: ComponentProps<typeof TextField> & { isNew?: boolean }) {
  const [isShown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <TextField
        type={isShown ? 'text' : 'password'}
        autoComplete={isNew ? 'new-password' : 'current-password'}
        spellCheck="false"
        description={isNew && `At least ${MIN_PASSWORD_LENGTH} characters. Try a few unrelated words.`}
        isRequired
        {...props}
      />
      <Button variant="ghost" size="small" className={styles.reveal} onPress={() => setShown(!isShown)}>
        {isShown ? 'Hide' : 'Show'} {props.label.toLowerCase()}
      </Button>
    </div>
  );
}
