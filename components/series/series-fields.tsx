'use client';

import { useState, type ReactNode } from 'react';
import { Field, Input, Select } from '@/components/ui/field';
import { useSaving } from '@/components/upload/use-saving';
import type { FormState } from '@/lib/forms/form-state';
import type { SeriesChoice } from '@/lib/series/choices';
import { GRAINS, RULE_WORDS, RULES } from '@/lib/series/series';

type FieldName = Exclude<keyof SeriesChoice, 'id' | 'include'>;

interface SavedFieldProps {
  label: string;
  hint?: string;
  type?: 'date';
  /** Values and their labels, for a menu. */
  options?: string[][];
  className?: string;
  saved: string;
  save: (value: string) => Promise<FormState>;
}

/** Saves as it is left, and follows the server, where a new name can bring a stored series' unit and rule. */
function SavedField({ label, hint, type, options, className, saved, save }: SavedFieldProps): ReactNode {
  const { error, run } = useSaving();
  const [typed, setTyped] = useState({ over: saved, value: saved });
  if (typed.over !== saved) setTyped({ over: saved, value: saved });
  function commit(value: string): void {
    if (value !== saved) run(() => save(value));
  }
  return (
    <Field label={label} hint={hint} error={error} className={className}>
      {options ? (
        <Select
          value={typed.value}
          onChange={({ target: { value } }) => {
            setTyped({ over: saved, value });
            commit(value);
          }}
        >
          {saved === '' && <option value="">Choose…</option>}
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      ) : (
        <Input
          type={type}
          autoComplete="off"
          value={typed.value}
          onChange={({ target: { value } }) => setTyped({ over: saved, value })}
          onBlur={() => commit(typed.value)}
          onKeyDown={({ key }) => key === 'Enter' && commit(typed.value)}
        />
      )}
    </Field>
  );
}

interface SeriesFieldsProps {
  /** Has only the fields that apply to this series. */
  current: SeriesChoice;
  /** Those that the admin must set, which start empty. */
  unsettled: readonly FieldName[];
  choose: (choice: SeriesChoice) => Promise<FormState>;
}

export function SeriesFields({ current, unsettled, choose }: SeriesFieldsProps): ReactNode {
  const field = (name: FieldName, props: Omit<SavedFieldProps, 'saved' | 'save'>): ReactNode =>
    current[name] !== undefined && (
      <SavedField
        {...props}
        saved={unsettled.includes(name) ? '' : current[name]}
        save={(value) => choose({ id: current.id, [name]: value })}
      />
    );
  return (
    <div className="grid grid-cols-2 content-start gap-3">
      {field('name', { label: 'Name', className: 'max-sm:col-span-2' })}
      {field('unit', { label: 'Unit', className: 'max-sm:col-span-2' })}
      {field('rule', {
        label: 'Rolls up as',
        className: current.grain ? undefined : 'col-span-2',
        hint: current.rule && `For ${RULE_WORDS[current.rule].fits}.`,
        options: RULES.map((rule) => [rule, RULE_WORDS[rule].name]),
      })}
      {field('grain', { label: 'Values are', options: GRAINS.map((grain) => [grain, `By ${grain}`]) })}
      {field('from', { label: 'Complete from', type: 'date' })}
      {field('to', { label: 'Complete to', type: 'date' })}
    </div>
  );
}
