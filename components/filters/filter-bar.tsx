'use client';

import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useNavigate, useSearch } from '@/components/shell/navigation';
import { Button } from '@/components/ui/button';
import type { FilterState } from '@/lib/views/filter-state';
import { withParams } from '@/lib/views/links';
import { ViewControl } from './view-control';

const CustomPeriod = lazy(async () => ({ default: (await import('./custom-period')).CustomPeriod }));
const MoreFilters = lazy(async () => ({ default: (await import('./more-filters')).MoreFilters }));

function AnimalTypes({ types }: Pick<FilterState, 'types'>): ReactNode {
  const navigate = useNavigate();
  const chosen = useSearch().getAll('animal_type');
  const choose = (next: string[]): void => navigate(`animal_type=${next.join('&animal_type=')}`);
  return (
    <div role="group" aria-label="Animal type" className="segments">
      <button type="button" aria-pressed={chosen.length === 0} onClick={() => choose([])}>
        All types
      </button>
      {types.map((type) => (
        <button
          key={type}
          type="button"
          aria-pressed={chosen.includes(type)}
          onClick={() =>
            choose(chosen.includes(type) ? chosen.filter((other) => other !== type) : [...chosen, type])
          }
        >
          {type}
        </button>
      ))}
    </div>
  );
}

function Chips({ chips }: Pick<FilterState, 'chips'>): ReactNode {
  const navigate = useNavigate();
  const names = chips.flatMap(({ change }) => [...new URLSearchParams(change).keys()]);
  return (
    <>
      {chips.map(({ label, change }) => (
        <button
          key={label}
          type="button"
          aria-label={`Remove filter: ${label}`}
          className="chip"
          onClick={() => navigate(change)}
        >
          {label}
          <span className="ml-2 print:hidden">×</span>
        </button>
      ))}
      {chips.length > 1 && (
        <Button small variant="quiet" onClick={() => navigate(names.map((name) => `${name}=`).join('&'))}>
          Clear all
        </Button>
      )}
    </>
  );
}

export function FilterBar({ state, compare }: { state: FilterState; compare: boolean }): ReactNode {
  const navigate = useNavigate();
  const search = useSearch();
  const [open, setOpen] = useState<'period' | 'more'>();
  const [picked, setPicked] = useState('');
  const toggle = (panel: typeof open): void => setOpen(panel === open ? undefined : panel);
  const period = withParams('', `from=${search.get('from') ?? ''}&to=${search.get('to') ?? ''}`);
  // Two presets can be the same days, such as this year and a fiscal year that starts in January.
  const matching = state.periods.filter(({ change }) => withParams('', change) === period);
  const preset = matching.find(({ label }) => label === picked) ?? matching.at(0);
  return (
    <div role="search" aria-label="Filters" className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap gap-2 print:hidden">
        <div role="group" aria-label="Period" className="segments">
          {state.periods.map(({ label, change }) => (
            <button
              key={label}
              type="button"
              aria-pressed={label === preset?.label}
              onClick={() => {
                setPicked(label);
                setOpen(undefined);
                navigate(change);
              }}
            >
              {label}
            </button>
          ))}
          <button
            type="button"
            aria-pressed={!preset}
            aria-expanded={open === 'period'}
            onClick={() => toggle('period')}
          >
            Custom
          </button>
        </div>
        {state.types.length > 1 && <AnimalTypes types={state.types} />}
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {compare && <ViewControl control={{ ...state.compare, menu: true }} />}
        <Button small aria-expanded={open === 'more'} onClick={() => toggle('more')}>
          <span aria-hidden>{open === 'more' ? '−' : '+'}</span> More filters
        </Button>
        <Chips chips={state.chips} />
        {compare && state.compare.value !== 'none' && !search.has('from') && (
          <p className="text-sm text-warn">Choose a period to compare.</p>
        )}
      </div>
      {open && (
        <div
          className="card p-4 print:hidden"
          onKeyDown={({ key }) => key === 'Escape' && setOpen(undefined)}
        >
          <Suspense fallback={<div className="h-16" />}>
            {open === 'period' ? (
              <CustomPeriod {...state.dates} onDone={() => setOpen(undefined)} />
            ) : (
              <MoreFilters />
            )}
          </Suspense>
        </div>
      )}
    </div>
  );
}
