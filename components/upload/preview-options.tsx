'use client';

import { useId, useOptimistic, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { countOf } from '@/lib/format/numbers';
import type { FormState } from '@/lib/forms/form-state';
import { useSaving } from './use-saving';

interface RetireOptionProps {
  lacking: number;
  retire: boolean;
  save: (retire: boolean) => Promise<FormState>;
}

export function RetireOption({ lacking, retire, save }: RetireOptionProps): ReactNode {
  const [checked, show] = useOptimistic(retire);
  const { error, run } = useSaving();
  return (
    <>
      <Checkbox
        label={`Retire the ${countOf(lacking, 'stored record')} of this period that the files lack`}
        hint="Only if this export is complete and they were deleted on purpose. Exports are often filtered, so they are kept unless you say so."
        checked={checked}
        onChange={({ target: { checked: next } }) =>
          run(() => {
            show(next);
            return save(next);
          })
        }
      />
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
}

interface SourceOptionProps {
  source?: string;
  sources: string[];
  save: (source: string) => Promise<FormState>;
}

export function SourceOption({ source, sources, save }: SourceOptionProps): ReactNode {
  const { isSaving, error, run } = useSaving();
  const listId = useId();
  const known = sources.length > 0 ? ` So far: ${sources.join(', ')}.` : '';
  return (
    <details open={source !== undefined}>
      <summary className="link cursor-pointer text-sm">Pick the source</summary>
      <form
        className="mt-3 grid max-w-xl justify-items-start gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          const typed = String(new FormData(event.currentTarget).get('source'));
          run(() => save(typed.trim().toLowerCase().replace(/\s+/g, '-')));
        }}
      >
        <Field
          label="Source"
          hint={`A source is one records system with its own animal IDs, and nothing is matched across sources. Leave it blank unless you have changed systems.${known}`}
          error={error}
        >
          <Input name="source" list={listId} defaultValue={source} autoComplete="off" />
        </Field>
        <datalist id={listId}>
          {sources.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Button small type="submit" disabled={isSaving}>
          Use this source
        </Button>
      </form>
    </details>
  );
}
