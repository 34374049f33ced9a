'use client';

import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Field, Input } from '@/components/ui/field';
import { formatBytes } from '@/lib/format/numbers';
import type { FormAction } from '@/lib/forms/form-state';
import { FILE_TOO_LARGE, LIMITS } from '@/lib/notebooks/notebook';

export function ImportForm({ slug, action }: { slug: string; action: FormAction<string> }): ReactNode {
  return (
    <ActionForm action={action} fields={{ slug }} submit="Import" look={{ variant: 'secondary' }}>
      <Field
        label="Notebook file"
        hint={`A .json file of up to ${formatBytes(LIMITS.fileBytes)} that Export made.`}
      >
        <Input
          type="file"
          name="file"
          accept=".json,application/json"
          required
          className="file:mr-3 file:font-semibold file:text-accent"
          // A body over Next's own limit would be refused with no word of why.
          onChange={({ target }) =>
            target.setCustomValidity((target.files?.[0]?.size ?? 0) > LIMITS.fileBytes ? FILE_TOO_LARGE : '')
          }
        />
      </Field>
    </ActionForm>
  );
}
