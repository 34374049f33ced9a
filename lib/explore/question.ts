/** A question to the explorer, as its address asks it. */
import { DIMENSION_NAMES, type DimensionName } from '@/lib/analytics/dimensions';
import type { MeasureName } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { parseQuery } from '@/lib/analytics/query-url';
import { Problem } from '@/lib/domain/problem';
import { valuesOf } from '@/lib/domain/vocabulary';
import { readChoice } from '@/lib/views/context';
import { MOST_DIMENSIONS, MOST_MEASURES } from './limits';
import { VIEW_NAMES, type ViewKind } from './view-kinds';

export const SORTS = [
  ['usual', 'Usual order'],
  ['highest', 'Highest first'],
  ['lowest', 'Lowest first'],
  ['name', 'A to Z'],
] as const;

export const SERIES_USES = [
  ['over', 'Lay it over the chart'],
  ['against', 'Plot against it'],
  ['per', 'Divide by it'],
] as const;

export const USUAL_PER = 1000;

export interface Question extends Pick<Query, 'cohort' | 'sameDay'> {
  measures: readonly MeasureName[];
  by: readonly DimensionName[];
  /** Unset, as with each setting here, leaves it to the explorer. */
  view?: ViewKind;
  sort: (typeof SORTS)[number][0];
  /** How many groups of the first dimension are named, and of the second. */
  top?: number;
  columns?: number;
  min?: number;
  /** Names only the groups with this text, or only this one group. */
  find: string;
  apart: string;
  series?: { key: string; use: (typeof SERIES_USES)[number][0]; per: number };
}

const QUERY_PARAMS = ['measure', 'by', 'cohort', 'same_day', 'from', 'to', ...DIMENSION_NAMES];
const CHART_PARAMS = [
  ...QUERY_PARAMS,
  ...'compare view sort top columns min find apart series series_as per curve_days'.split(' '),
];

function only(params: URLSearchParams, names: readonly string[]): URLSearchParams {
  return new URLSearchParams([...params].filter(([name, value]) => value && names.includes(name)));
}

/** The parameters that make a chart, without those that other pages hand through the explorer. */
export function chartParams(params: URLSearchParams): URLSearchParams {
  return only(params, CHART_PARAMS);
}

export function withoutChart(params: URLSearchParams): string {
  return new URLSearchParams([...params].filter(([name]) => !CHART_PARAMS.includes(name))).toString();
}

function readNumber(params: URLSearchParams, name: string, orAll = false): number | undefined {
  const text = params.get(name);
  if (!text) return undefined;
  if (orAll && text === 'all') return Infinity;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  const known = `a whole number from 1${orAll ? ', or all' : ''}`;
  throw new Problem('invalid_query', `"${text}" is not a value of ${name}. Use ${known}.`);
}

function atMost(most: number, names: readonly string[], what: string): void {
  if (names.length <= most) return;
  throw new Problem(
    'invalid_query',
    `The explorer takes up to ${most} ${what}, not ${names.length}. Remove some.`,
  );
}

export function readQuestion(params: URLSearchParams): Question {
  const { measures, by = [], cohort, sameDay } = parseQuery(only(params, QUERY_PARAMS));
  atMost(MOST_MEASURES, measures, 'measures');
  atMost(MOST_DIMENSIONS, by, 'dimensions');
  const kinds = valuesOf(VIEW_NAMES).map((kind) => [kind, VIEW_NAMES[kind]] as const);
  const key = params.get('series');
  const use = readChoice(params, 'series_as', 'Use', SERIES_USES).value;
  return {
    measures,
    by,
    cohort,
    sameDay,
    view: params.has('view') ? readChoice(params, 'view', 'View', kinds).value : undefined,
    sort: readChoice(params, 'sort', 'Order', SORTS).value,
    top: readNumber(params, 'top', true),
    columns: readNumber(params, 'columns', true),
    min: readNumber(params, 'min'),
    find: params.get('find')?.trim() ?? '',
    apart: params.get('apart')?.trim() ?? '',
    series: key ? { key, use, per: readNumber(params, 'per') ?? USUAL_PER } : undefined,
  };
}
