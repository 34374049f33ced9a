import type { ReactNode } from 'react';
import { Field, Input } from '@/components/ui/field';
import { PASSWORD_LENGTH } from '@/lib/auth/password-length';

/** A fixed address is still shown, so that a password manager files the password under it. */
export function EmailField({ fixed }: { fixed?: string }): ReactNode {
  return (
    <Field label="E-mail">
      <Input
        name="email"
        type="email"
        autoComplete="username"
        required
        defaultValue={fixed}
        readOnly={Boolean(fixed)}
      />
    </Field>
  );
}

export function OwnNameField(): ReactNode {
  return (
    <Field label="Your name">
      <Input name="name" autoComplete="name" required maxLength={100} />
    </Field>
  );
}

export function NewPasswordField({ label = 'Password' }: { label?: string }): ReactNode {
  return (
    <Field
      label={label}
      hint={`At least ${PASSWORD_LENGTH.min} characters. A few unrelated words work well.`}
    >
      <Input
        name="password"
        type="password"
        autoComplete="new-password"
        required
        minLength={PASSWORD_LENGTH.min}
      />
    </Field>
  );
}
