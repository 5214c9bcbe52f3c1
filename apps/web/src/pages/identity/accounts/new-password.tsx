import { MIN_PASSWORD_LENGTH } from '@harken/contract';
import type { ReactNode } from 'react';
import { Field } from '../../../ui/form.tsx';

export function NewPassword({ label }: { label: string }): ReactNode {
  return (
    <Field
      label={label}
      hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={MIN_PASSWORD_LENGTH}
      required
    />
  );
}
