'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { FormState } from '@/lib/forms/form-state';
import { useSaving } from './use-saving';

interface ActionBarProps {
  label: string;
  busyLabel?: string;
  act: () => Promise<FormState>;
  cancel?: () => Promise<FormState>;
}

export function ActionBar({ label, busyLabel = label, act, cancel }: ActionBarProps): ReactNode {
  const acting = useSaving();
  const cancelling = useSaving();
  const error = acting.error ?? cancelling.error;
  const isBusy = acting.isSaving || cancelling.isSaving;
  return (
    <div className="grid gap-2">
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="flex flex-wrap gap-2">
        {/* The second half of a double click could land on the next step's button, which stands in the same place. */}
        <Button variant="primary" disabled={isBusy} onClick={({ detail }) => detail < 2 && acting.run(act)}>
          {acting.isSaving ? busyLabel : label}
        </Button>
        {cancel && (
          <Button disabled={isBusy} onClick={() => cancelling.run(cancel)}>
            Cancel
          </Button>
        )}
      </div>
    </div>
  );
}
