import { unstable_rethrow } from 'next/navigation';
import { useState, useTransition } from 'react';
import type { FormState } from '@/lib/forms/form-state';

interface Saving {
  isSaving: boolean;
  error?: string;
  /** Runs a server action, and counts as saving until the page shows its result. */
  run: (action: () => Promise<FormState>) => void;
}

export function useSaving(): Saving {
  const [isSaving, startSaving] = useTransition();
  const [error, setError] = useState<string>();

  function run(action: () => Promise<FormState>): void {
    setError(undefined);
    startSaving(async () => {
      try {
        setError((await action()).error);
      } catch (failure) {
        // A redirect arrives as an error too.
        unstable_rethrow(failure);
        setError('The server gave no answer. Check the connection and try again: nothing is done twice.');
      }
    });
  }
  return { isSaving, error, run };
}
