'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { useSaving } from '@/components/upload/use-saving';
import type { LabelChoice } from '@/lib/domain/categories';
import { CATEGORY_NAMES, valuesOf, type Category, type Kind } from '@/lib/domain/vocabulary';
import type { FormState } from '@/lib/forms/form-state';

export interface Choosing {
  choose: (choices: LabelChoice[]) => Promise<FormState>;
  /** Without a Save button, where nothing stored changes. */
  atOnce?: boolean;
}

interface CategoryPickerProps extends Choosing {
  /** For screen readers. */
  name: string;
  kind: Kind;
  label: string;
  subtypes: (string | null)[];
  category: Category;
}

export function CategoryPicker({
  name,
  kind,
  label,
  subtypes,
  category,
  choose,
  atOnce,
}: CategoryPickerProps): ReactNode {
  // A pick lapses when the stored category changes.
  const [pick, setPick] = useState<{ from: Category; to: Category }>();
  if (pick && pick.from !== category) setPick(undefined);
  const picked = pick?.to ?? category;
  const { isSaving, error, run } = useSaving();
  const names = CATEGORY_NAMES[kind];

  const categories = valuesOf(names as Record<Category, string>);
  const save = (to: Category): void =>
    run(() => choose(subtypes.map((subtype) => ({ kind, label, subtype, category: to }))));
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Select
        aria-label={`Category of ${name}`}
        className="min-w-0 flex-1"
        value={picked}
        onChange={({ target }) => {
          const to = categories[target.selectedIndex];
          setPick({ from: category, to });
          if (atOnce) save(to);
        }}
      >
        {categories.map((value) => (
          <option key={value} value={value}>
            {names[value]}
          </option>
        ))}
      </Select>
      {picked !== category && (!atOnce || error) && (
        <Button small variant="primary" disabled={isSaving} onClick={() => save(picked)}>
          {isSaving ? 'Saving…' : 'Save'}
        </Button>
      )}
      {error && (
        <p role="alert" className="w-full text-sm text-bad">
          {error}
        </p>
      )}
    </div>
  );
}
