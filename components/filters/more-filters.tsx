'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate, useSearch } from '@/components/shell/navigation';
import { useShelter } from '@/components/shell/shelter-context';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { DIMENSION_NAMES, DIMENSIONS, valueLabel, type DimensionName } from '@/lib/analytics/dimensions';
import type { Value } from '@/lib/analytics/query';
import { BLANK } from '@/lib/analytics/query-url';
import { formatCount } from '@/lib/format/numbers';

/** Periods have their own control. */
const OFFERED = DIMENSION_NAMES.filter(
  (name) => name !== 'animal_type' && DIMENSIONS[name].calendar?.kind !== 'period',
);
const MOST_SHOWN = 60;

type ValueRow = Partial<Record<DimensionName, Value>> & { stays: number | null };

/** The values that the shelter's stays have, with the commonest first where they have no order of their own. */
function useValues(dimension: DimensionName): Value[] | 'loading' | 'failed' {
  const { slug } = useShelter();
  const [values, setValues] = useState<Value[] | 'loading' | 'failed'>('loading');
  useEffect(() => {
    const load = async (): Promise<Value[]> => {
      const response = await fetch(`/api/v1/shelters/${slug}/query?measure=stays&by=${dimension}`);
      if (!response.ok) throw new Error(`The query answered ${response.status}.`);
      const { rows }: { rows: ValueRow[] } = await response.json();
      const { names, time } = DIMENSIONS[dimension];
      if (!names && !time) rows.sort((a, b) => (b.stays ?? 0) - (a.stays ?? 0));
      return rows.map((row) => row[dimension] ?? null);
    };
    load().then(setValues, () => setValues('failed'));
  }, [slug, dimension]);
  return values;
}

function ValueList({ dimension, text }: { dimension: DimensionName; text: string }): ReactNode {
  const navigate = useNavigate();
  const chosen = useSearch().getAll(dimension);
  const values = useValues(dimension);
  const all = typeof values === 'string' ? [] : values;
  const found = all.filter((value) =>
    valueLabel(dimension, value).toLowerCase().includes(text.trim().toLowerCase()),
  );

  function toggle(written: string): void {
    const next = chosen.includes(written)
      ? chosen.filter((other) => other !== written)
      : [...chosen, written];
    navigate(new URLSearchParams([...next, ''].map((value) => [dimension, value])).toString());
  }

  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="sr-only">{DIMENSIONS[dimension].label}</legend>
      <div className="grid h-40 content-start gap-x-6 gap-y-1.5 overflow-y-auto p-1 sm:grid-cols-2 lg:grid-cols-3">
        {found.slice(0, MOST_SHOWN).map((value) => {
          const written = String(value ?? BLANK);
          return (
            <Checkbox
              key={written}
              label={valueLabel(dimension, value)}
              checked={chosen.includes(written)}
              onChange={() => toggle(written)}
            />
          );
        })}
      </div>
      <p role="status" className="mt-1 min-h-5 text-sm text-muted">
        {values === 'loading' && 'Loading…'}
        {values === 'failed' && 'The values could not be loaded. Reload the page and try again.'}
        {all.length > 0 && found.length === 0 && 'Nothing matches. Try fewer letters.'}
        {found.length > MOST_SHOWN && `Search to find the other ${formatCount(found.length - MOST_SHOWN)}.`}
      </p>
    </fieldset>
  );
}

export function MoreFilters(): ReactNode {
  const [dimension, setDimension] = useState<DimensionName>('breed');
  const [text, setText] = useState('');
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-3">
      <Field label="Filter by">
        <Select
          value={dimension}
          onChange={({ target }) => {
            setDimension(OFFERED[target.selectedIndex]);
            setText('');
          }}
        >
          {OFFERED.map((name) => (
            <option key={name} value={name}>
              {DIMENSIONS[name].label}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Find a value">
        <Input type="search" value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <ValueList key={dimension} dimension={dimension} text={text} />
    </div>
  );
}
