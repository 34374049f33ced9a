'use client';

import type { ReactNode } from 'react';
import { useNavigate, useSearch } from '@/components/shell/navigation';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { ANIMAL_TYPE_NAMES } from '@/lib/domain/vocabulary';

/** Each change goes into the URL, from which the page makes its links and its dictionary. */
export function TableOptions({ rowKinds }: { rowKinds: readonly (readonly [string, string])[] }): ReactNode {
  const [search, navigate] = [useSearch(), useNavigate()];
  const set = (name: string, value: string): void => navigate(`${name}=${encodeURIComponent(value)}`, true);
  const select = (
    name: string,
    label: string,
    options: readonly (readonly [string, string])[],
  ): ReactNode => (
    <Field label={label} className="col-span-2 lg:col-span-3">
      <Select value={search.get(name) ?? options[0][0]} onChange={({ target }) => set(name, target.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
  const day = (name: string, label: string, className: string, hint?: string): ReactNode => (
    <Field label={label} hint={hint} className={className}>
      <Input
        type="date"
        min="1900-01-01"
        max="9999-12-31"
        defaultValue={search.get(name) ?? ''}
        // A year that is half typed is not yet a choice.
        onChange={({ target }) => target.validity.valid && set(name, target.value)}
      />
    </Field>
  );
  return (
    <div className="grid grid-cols-2 gap-4 lg:grid-cols-6">
      {select('per', 'Rows', rowKinds)}
      {select('animal_type', 'Animals', [['', 'All types'], ...Object.entries(ANIMAL_TYPE_NAMES)])}
      {day('from', 'From', 'lg:col-span-2')}
      {day('to', 'To', 'lg:col-span-2')}
      {day(
        'test_from',
        'Test rows from',
        'col-span-2',
        'Earlier rows are marked train. Leave it blank for no split.',
      )}
      <Checkbox
        className="col-span-full"
        label="One-hot columns"
        hint="A column of 0 and 1 for each day name and, for stays, each type, sex, age group, intake and outcome."
        checked={search.get('one_hot') === 'yes'}
        onChange={({ target }) => set('one_hot', target.checked ? 'yes' : '')}
      />
    </div>
  );
}
