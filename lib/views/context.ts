import type { Scope } from '@/lib/analytics/query';
import { parseScope, scopeParams } from '@/lib/analytics/query-url';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { Problem } from '@/lib/domain/problem';
import type { HeadlineRate } from '@/lib/domain/settings';
import { comparisonOf, COMPARISONS, type Comparison } from './comparison';
import type { Control } from './view';

/** All that a view is a function of. */
export interface ViewContext {
  snapshot: Snapshot;
  scope: Scope;
  headlineRate: HeadlineRate;
  /** Null unless the reader asked for one and chose a period. */
  comparison: Comparison | null;
  /** For a page's own switches. */
  params: URLSearchParams;
}

export type SearchParams = Record<string, string | string[] | undefined>;

/** An empty value, as a form sends for a field left blank, counts as none. */
export function toParams(searchParams: SearchParams): URLSearchParams {
  return new URLSearchParams(
    Object.entries(searchParams).flatMap(([name, values]) =>
      [values].flat().flatMap((value) => (value ? [[name, value]] : [])),
    ),
  );
}

/** Reads a switch from the URL. Its first option is the default. */
export function readChoice<V extends string>(
  params: URLSearchParams,
  param: string,
  label: string,
  options: readonly (readonly [value: V, label: string])[],
): Control & { value: V } {
  const text = params.get(param) ?? options[0][0];
  const chosen = options.find(([value]) => value === text);
  if (!chosen) {
    const known = options.map(([value]) => value).join(', ');
    throw new Problem('invalid_query', `"${text}" is not a value of ${param}. Use one of: ${known}.`);
  }
  return { param, label, value: chosen[0], options: options.map(([value, label]) => ({ value, label })) };
}

export function readSearch(params: URLSearchParams, param: string, label: string): Control {
  return { param, label, value: params.get(param)?.trim() ?? '' };
}

/** Every count on a page is a link that repeats the filters, so their length multiplies the page's. */
const LONGEST_FILTERS = 2000;

export function viewContext(
  snapshot: Snapshot,
  headlineRate: HeadlineRate,
  params: URLSearchParams,
): ViewContext {
  const scope = parseScope(params);
  if (scopeParams(scope).toString().length > LONGEST_FILTERS) {
    const message = 'These filters are too long for a page. Choose fewer values, or ask the API.';
    throw new Problem('too_costly', message, 422);
  }
  const { value } = readChoice(params, 'compare', 'Compare with', COMPARISONS);
  return { snapshot, scope, headlineRate, params, comparison: comparisonOf(value, scope, snapshot) };
}
