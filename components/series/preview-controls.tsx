'use client';

import { useId, useOptimistic, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { useSaving } from '@/components/upload/use-saving';
import { countOf } from '@/lib/format/numbers';
import type { FormState } from '@/lib/forms/form-state';
import type { Reading, SeriesChoice } from '@/lib/series/choices';

type Choose = (choice: SeriesChoice) => Promise<FormState>;

export function LeaveOutButton({ id, choose }: { id: string; choose: Choose }): ReactNode {
  const { isSaving, error, run } = useSaving();
  return (
    <>
      <Button small disabled={isSaving} onClick={() => run(() => choose({ id, include: false }))}>
        Leave out
      </Button>
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
}

export function SeriesPicker({ ids, choose }: { ids: string[]; choose: Choose }): ReactNode {
  const { isSaving, error, run } = useSaving();
  return (
    <form
      className="grid max-w-xl grid-cols-[minmax(0,1fr)_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        const id = String(new FormData(event.currentTarget).get('id'));
        run(() => choose({ id, include: true }));
      }}
    >
      <Field label={`${countOf(ids.length, 'other series', 'other series')} in the files`} error={error}>
        <Select name="id">
          {ids.map((id) => (
            <option key={id} value={id}>
              {id}
            </option>
          ))}
        </Select>
      </Field>
      <Button type="submit" disabled={isSaving}>
        Add
      </Button>
    </form>
  );
}

interface ReadingSwitchProps {
  legend: ReactNode;
  options: { label: string; reading: Reading; chosen: boolean }[];
  save: (reading: Reading) => Promise<FormState>;
}

/** For a file that can be read both ways. */
export function ReadingSwitch({ legend, options, save }: ReadingSwitchProps): ReactNode {
  const name = useId();
  const [chosen, show] = useOptimistic(options.findIndex((option) => option.chosen));
  const { error, run } = useSaving();
  return (
    <div className="card">
      <fieldset className="flex min-w-0 flex-wrap gap-x-6 gap-y-2">
        <legend className="mb-2 font-semibold wrap-anywhere">{legend}</legend>
        {options.map(({ label, reading }, at) => (
          <Checkbox
            key={label}
            type="radio"
            name={name}
            label={label}
            checked={at === chosen}
            onChange={() =>
              run(() => {
                show(at);
                return save(reading);
              })
            }
          />
        ))}
        {error && <Notice tone="bad">{error}</Notice>}
      </fieldset>
    </div>
  );
}
