/** A list of stays as its address asks for it. */
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { parseScope } from '@/lib/analytics/query-url';
import { Problem } from '@/lib/domain/problem';
import { readChoice, readSearch } from '@/lib/views/context';
import type { Control } from '@/lib/views/view';
import { readDayRange, type DayRange } from './day-range';
import { SORT_COLUMNS, type Sort } from './sort';

/** The counts of stays. The first is the default. */
const COUNTS = [
  'stays',
  'intakes',
  'outcomes',
  'adoptions',
  'live_outcomes',
  'completed_stays',
  'in_care',
] as const;

/** With the measures of days, whose list is the stays that they are worked out from. */
export const LISTED_MEASURES = [...COUNTS, 'avg_days', 'median_days', 'p90_days', 'km_median_days'] as const;
export type ListedMeasure = (typeof LISTED_MEASURES)[number];

export interface ListRequest {
  query: Query<ListedMeasure>;
  search: string;
  days: DayRange | null;
  /** Null leaves the order to the measure. */
  sort: Sort | null;
}

export function searchControl(params: URLSearchParams): Control {
  return readSearch(params, 'q', 'Search by ID or name');
}

function readWord<const V extends string>(params: URLSearchParams, param: string, words: readonly V[]): V {
  return readChoice(
    params,
    param,
    param,
    words.map((word) => [word, word]),
  ).value;
}

function optionLabel(measure: MeasureName): string {
  const { label, format } = MEASURES[measure];
  return measure === 'stays' ? 'All stays' : format === 'count' ? label : `Behind: ${label}`;
}

export function measureControl({ query: { measures } }: ListRequest): Control {
  const options = [...new Set([...COUNTS, ...measures])].map((value) => ({
    value,
    label: optionLabel(value),
  }));
  return { param: 'measure', label: 'Stays to list', value: measures[0], options, menu: true };
}

function readSort(params: URLSearchParams): Sort | null {
  const text = params.get('sort');
  if (!text) return null;
  const column = SORT_COLUMNS.find((name) => text === name || text === `-${name}`);
  if (column) return { column, descending: text !== column };
  const known = `${SORT_COLUMNS.join(', ')}, with - in front to reverse it`;
  throw new Problem('invalid_query', `"${text}" is not a value of sort. Use one of: ${known}.`);
}

export function readListRequest(params: URLSearchParams): ListRequest {
  const query: Query<ListedMeasure> = {
    ...parseScope(params),
    measures: [readWord(params, 'measure', LISTED_MEASURES)],
    cohort: readWord(params, 'cohort', ['outcome', 'intake']),
    sameDay: readWord(params, 'same_day', ['include', 'exclude']),
  };
  return {
    query,
    search: searchControl(params).value,
    days: readDayRange(params),
    sort: readSort(params),
  };
}

/** From 1. A page past the end, as in a link saved before an import, is the last one. */
export function readPage(params: URLSearchParams, total: number, pageSize: number): number {
  const text = params.get('page') ?? '1';
  if (!/^[1-9]\d*$/.test(text))
    throw new Problem('invalid_query', `"${text}" is not a page. Pages count from 1.`);
  return Math.min(Number(text), Math.max(1, Math.ceil(total / pageSize)));
}
