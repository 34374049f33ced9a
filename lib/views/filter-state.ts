/** What the filter bar shows, worked out on the server so that the browser needs none of the declarations. */
import { DIMENSION_NAMES, DIMENSIONS, valueLabel } from '@/lib/analytics/dimensions';
import { scopeParams } from '@/lib/analytics/query-url';
import { isoDay } from '@/lib/domain/time';
import { ANIMAL_TYPE_NAMES, valuesOf } from '@/lib/domain/vocabulary';
import { COMPARISONS } from './comparison';
import { readChoice, type ViewContext } from './context';
import { periodPresets } from './periods';
import { periodWords } from './scope-words';
import type { Control } from './view';

export interface Choice {
  label: string;
  /** The change to the URL that picks it, or for a chip, removes it. */
  change: string;
}

export interface FilterState {
  /** The first is all the data. */
  periods: Choice[];
  /** What a custom period starts from. */
  dates: { from: string; to: string };
  types: string[];
  compare: Control;
  chips: Choice[];
}

/** The parameters that follow a reader from page to page. */
export const CARRIED_PARAMS = ['from', 'to', 'compare', ...DIMENSION_NAMES];

export function filterState({ snapshot, scope, params }: ViewContext): FilterState {
  const { span, fiscalYearStart, stays } = snapshot;
  const presets = span ? periodPresets(span.to, fiscalYearStart) : [];
  const period = periodWords(scope);
  const chips = DIMENSION_NAMES.flatMap((name) =>
    (scope.filters?.[name] ?? []).map((value, _, values) => ({
      label: `${DIMENSIONS[name].label}: ${valueLabel(name, value)}`,
      change:
        scopeParams({ filters: { [name]: values.filter((other) => other !== value) } }).toString() ||
        `${name}=`,
    })),
  );
  return {
    periods: [
      { label: 'All time', change: 'from=&to=' },
      ...presets.map(({ label, span }) => ({ label, change: scopeParams(span).toString() })),
    ],
    dates: { from: isoDay(scope.from ?? span?.from ?? 0), to: isoDay(scope.to ?? span?.to ?? 0) },
    types: valuesOf(ANIMAL_TYPE_NAMES).filter((type) => stays.texts.animal_type.values.includes(type)),
    compare: readChoice(params, 'compare', 'Compare with', COMPARISONS),
    chips: period ? [{ label: period, change: 'from=&to=' }, ...chips] : chips,
  };
}
