'use client';

import { ArrowUpDown, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useSearch } from '@/components/shell/navigation';
import { Button } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { MOST_MEASURES } from '@/lib/explore/limits';
import { DIMENSION_MENU, MEASURE_MENU, type Menu } from '@/lib/explore/menus';

/** Cleared with a change of splits, since they were chosen for other groups. */
export const GROUP_SETTINGS = 'view=&sort=&top=&columns=&find=&apart=';

function Options({ menu, taken }: { menu: Menu; taken: string[] }): ReactNode {
  return menu.map(({ heading, options }) => (
    <optgroup key={heading} label={heading}>
      {options.map(({ value, label }) => (
        <option key={value} value={value} disabled={taken.includes(value)}>
          {label}
        </option>
      ))}
    </optgroup>
  ));
}

/** What to count and what to split it by. It reads the address itself, so that a choice shows at once. */
export function QuestionBuilder(): ReactNode {
  const navigate = useNavigate();
  const search = useSearch();
  const [measures, by] = ['measure', 'by'].map((name) => [
    ...new Set(search.getAll(name).flatMap((list) => list.split(',').flatMap((each) => each.trim() || []))),
  ]);
  const count = (next: string[]): void =>
    navigate(new URLSearchParams({ measure: next.join(',') }).toString());
  const split = (next: string[]): void => {
    const asked = { measure: measures.join(',') || 'intakes', by: next.filter(Boolean).join(',') };
    navigate(`${new URLSearchParams(asked)}&${GROUP_SETTINGS}`);
  };
  const another = MEASURE_MENU.flatMap(({ options }) => options).find(
    ({ value }) => !measures.includes(value),
  );
  return (
    <div
      role="group"
      aria-label="Question"
      className="card grid grid-cols-2 content-start gap-3 p-4 sm:grid-cols-3 xl:grid-cols-1 print:hidden"
    >
      <div className="grid content-start gap-1.5 max-sm:col-span-full">
        {' '}
        {(measures.length > 0 ? measures : ['']).map((measure, at) => {
          const menu = (
            <Select
              aria-label={at > 0 ? `Measure ${at + 1}` : undefined}
              value={measure}
              onChange={({ target }) => count(measures.toSpliced(at, 1, target.value))}
            >
              {!measure && <option value="">Choose what to count…</option>}
              <Options menu={MEASURE_MENU} taken={measures.filter((other) => other !== measure)} />
            </Select>
          );
          return (
            <div key={at} className="flex items-end gap-1">
              {at === 0 ? (
                <Field label="Show" className="grow">
                  {menu}
                </Field>
              ) : (
                menu
              )}
              {measures.length > 1 && (
                <Button
                  variant="quiet"
                  className="px-2"
                  aria-label={`Remove measure ${at + 1}`}
                  onClick={() => count(measures.toSpliced(at, 1))}
                >
                  <X size={16} />
                </Button>
              )}
            </div>
          );
        })}
        {another && measures.length > 0 && measures.length < MOST_MEASURES && (
          <Button
            small
            variant="quiet"
            className="-mb-1 -ml-2 justify-self-start"
            onClick={() => count([...measures, another.value])}
          >
            <Plus size={16} /> Add a measure
          </Button>
        )}
      </div>
      <Field label="Split by" className={by.length === 0 ? 'max-sm:col-span-full' : undefined}>
        <Select value={by[0] ?? ''} onChange={({ target }) => split(by.toSpliced(0, 1, target.value))}>
          <option value="">Nothing: one figure</option>
          <Options menu={DIMENSION_MENU} taken={by.slice(1)} />
        </Select>
      </Field>
      {by.length > 0 && (
        <div className="grid content-start gap-1.5">
          <Field label="And by">
            <Select value={by[1] ?? ''} onChange={({ target }) => split([by[0], target.value])}>
              <option value="">Nothing else</option>
              <Options menu={DIMENSION_MENU} taken={[by[0]]} />
            </Select>
          </Field>
          {by.length > 1 && (
            <Button
              small
              variant="quiet"
              className="-mb-1 -ml-2 justify-self-start"
              onClick={() => split(by.toReversed())}
            >
              <ArrowUpDown size={16} /> Swap splits
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
