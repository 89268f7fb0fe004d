import type { ComponentProps } from 'react';
import { TextField } from '#renderer/components/text-field.tsx';

export const emailError = (email: string) => !email.trim() && 'Email is required';

export const EmailField = (props: Omit<ComponentProps<typeof TextField>, 'label'>) => (
  <TextField label="Email" type="email" autoComplete="username" isRequired {...props} />
);
