'use client';

import type { ComponentProps, ReactNode } from 'react';
import { useFormStatus } from 'react-dom';
import { Button } from './button';

interface SubmitButtonProps extends ComponentProps<typeof Button> {
  /** Shown while the form's action runs. */
  pendingLabel?: string;
}

/** Disabled while its form's action runs, so that a double click acts once. */
export function SubmitButton({ pendingLabel, children, disabled, ...props }: SubmitButtonProps): ReactNode {
  const { pending } = useFormStatus();
  return (
    <Button type="submit" variant="primary" disabled={disabled || pending} {...props}>
      {pending && pendingLabel ? pendingLabel : children}
    </Button>
  );
}
