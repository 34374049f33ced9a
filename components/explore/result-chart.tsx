'use client';

import { useMemo, useState, type ReactNode } from 'react';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { resultView, type ResultTable } from '@/lib/explore/result-view';
import { Drawing } from './drawing';
import { KindPicker } from './kind-picker';

interface ResultChartProps extends ResultTable {
  title: string;
  /** What `onChange` last gave. Empty leaves every choice to the chart. */
  settings: string;
  /** Without it, the reader's choices last only as long as the chart. */
  onChange?: (settings: string) => void;
}

export function ResultChart({
  title,
  columns,
  rows,
  settings: saved,
  onChange,
}: ResultChartProps): ReactNode {
  const [own, setOwn] = useState<string>();
  const settings = onChange ? saved : (own ?? saved);
  const view = useMemo(() => resultView({ columns, rows }, settings), [columns, rows, settings]);
  const { labels, split, values, numeric, picture } = view;

  function set(name: string, chosen: string[]): void {
    const next = new URLSearchParams(settings);
    next.delete(name);
    for (const value of chosen) next.append(name, value);
    (onChange ?? setOwn)(next.toString());
  }

  function toggle(column: number): void {
    const next = values.includes(column) ? values.filter((other) => other !== column) : [...values, column];
    set(
      'value',
      next.map((at) => columns[at]),
    );
  }

  const columnMenu = (label: string, param: string, chosen: number, taken?: number): ReactNode => (
    <Field label={label} className="w-40">
      <Select value={columns[chosen] ?? ''} onChange={({ target }) => set(param, [target.value])}>
        <option value="">None</option>
        {columns.map((name, at) => at !== taken && <option key={at}>{name}</option>)}
      </Select>
    </Field>
  );
  const free = numeric.filter((at) => at !== labels && at !== split);
  return (
    <div className="@container grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-end gap-3 print:hidden">
        {columnMenu('Labels', 'labels', labels)}
        {labels >= 0 && columns.length > 2 && columnMenu('Colors', 'split', split, labels)}
        {free.length > 1 && (
          <fieldset className="flex min-w-0 flex-wrap gap-x-4 pb-2">
            <legend className="mb-3.5 text-sm font-semibold">Values</legend>
            {free.map((at) => (
              <Checkbox
                key={at}
                label={columns[at]}
                checked={values.includes(at)}
                disabled={values.length === 1 && values[0] === at}
                onChange={() => toggle(at)}
              />
            ))}
          </fieldset>
        )}
      </div>
      {view.kinds.length > 0 && (
        <KindPicker offers={view.kinds} current={view.kind} onChoose={(kind) => set('view', [kind])} />
      )}
      {typeof picture === 'string' ? (
        <p className="rounded-xl bg-sunken/60 p-6 text-center text-[0.9375rem] text-muted">{picture}</p>
      ) : (
        <Drawing label={title} {...picture} />
      )}
    </div>
  );
}
