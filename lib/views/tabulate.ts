/** Turns a query's answer into the rows and series that the frame draws. */
import type { Answer, Figure } from '@/lib/analytics/answer';
import { DIMENSIONS, valueLabel, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import { OTHERS, type Query, type Value } from '@/lib/analytics/query';
import { queryParams, scopeParams } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { isoDay } from '@/lib/domain/time';
import { countOfPlural } from '@/lib/format/numbers';
import { fixedColor, measureColor, paletteColor } from './colors';
import type { ViewContext } from './context';
import { lackingFor } from './coverage-words';
import { periodSpan } from './periods';
import { scopeWords } from './scope-words';
import type { Cell, Data, Row, Series, View } from './view';

export interface Tabulation extends Pick<View, 'data' | 'query' | 'basis' | 'scope'> {
  /** What the files lack for this query, which is the reason if it turns out to have nothing to draw. */
  lack?: string | null;
}

/** An average or a rate of fewer stays than this is flagged. */
export const SMALL_GROUP = 10;

const MADE_OF_MONTHS: DimensionName[] = ['year', 'fiscal_year', 'quarter', 'month', 'month_of_year'];

function restsOnTime(measure: MeasureName): boolean {
  return /(days|months)$/.test(MEASURES[measure].baseNoun);
}

export function cellOf(measure: MeasureName, figure: Figure | undefined): Cell {
  const isCount = MEASURES[measure].format === 'count';
  if (!figure) return isCount ? { value: 0 } : { value: null, unknown: 'nothing_to_count' };
  if (figure.value === null) return { value: null, unknown: figure.unknown };
  const cell: Cell = { value: figure.value };
  if (!isCount) cell.base = figure.base;
  if (figure.partial) cell.partial = true;
  if (!isCount && !restsOnTime(measure) && figure.base < SMALL_GROUP) cell.small = true;
  return cell;
}

export function seriesOf(measure: MeasureName, position = 0): Series {
  const { label, format, baseNoun } = MEASURES[measure];
  const series: Series = { label, format, color: measureColor(measure, position), filter: '' };
  if (format !== 'count') series.baseNoun = baseNoun;
  if (format === 'days' || (format === 'count' && !restsOnTime(measure))) series.behind = measure;
  return series;
}

/** A period becomes dates, cut to those already chosen, so that a click narrows the page and never widens it. */
export function filterOf(context: ViewContext, dimension: DimensionName, value: Value): string | undefined {
  if (value === OTHERS) return undefined;
  const span = periodSpan(dimension, value, context.snapshot.fiscalYearStart);
  if (!span) return scopeParams({ filters: { [dimension]: [value] } }).toString();
  const { from = span.from, to = span.to } = context.scope;
  return `from=${isoDay(Math.max(from, span.from))}&to=${isoDay(Math.min(to, span.to))}`;
}

export function rowOf(context: ViewContext, dimension: DimensionName, value: Value, cells: Cell[]): Row {
  const row: Row = {
    label: valueLabel(dimension, value),
    filter: filterOf(context, dimension, value),
    cells,
  };
  if (value === OTHERS) row.rest = true;
  else if (value !== null && (dimension === 'month_of_year' || dimension === 'weekday'))
    row.short = row.label.slice(0, 3);
  return row;
}

/** In the order of a table's columns. */
export function valuesMet(answer: Answer, dimension: DimensionName): Value[] {
  const values = [...new Set(answer.map(({ keys }) => keys[dimension] ?? null))];
  const known = Object.keys(DIMENSIONS[dimension].names ?? {});
  const rank = (value: Value): number => (value === null ? 2 : value === OTHERS ? 1 : 0);
  return values.sort(
    (a, b) =>
      rank(a) - rank(b) ||
      known.indexOf(String(a)) - known.indexOf(String(b)) ||
      String(a).localeCompare(String(b), 'en', { numeric: true }),
  );
}

function byOneDimension(
  context: ViewContext,
  { measures, by: [dimension] = [] }: Query,
  answer: Answer,
): Data {
  const rows = answer.map(({ keys, figures }): Row => {
    const cells = measures.map((measure) => cellOf(measure, figures[measure]));
    if (!dimension) return { label: 'All', filter: '', cells };
    const value = keys[dimension] ?? null;
    const color = fixedColor(dimension, value);
    return { ...rowOf(context, dimension, value, cells), ...(color && { color }) };
  });
  return {
    heading: dimension ? DIMENSIONS[dimension].label : 'Animals',
    series: measures.map(seriesOf),
    rows,
  };
}

function byTwoDimensions(
  context: ViewContext,
  { measures: [measure], by = [] }: Query,
  answer: Answer,
): Data {
  const [down, across] = by;
  const columns = valuesMet(answer, across);
  const figures = new Map<Value, Map<Value, Figure>>();
  for (const group of answer) {
    const value = group.keys[down] ?? null;
    const row = figures.get(value) ?? new Map<Value, Figure>();
    figures.set(value, row.set(group.keys[across] ?? null, group.figures[measure]));
  }
  return {
    heading: DIMENSIONS[down].label,
    series: columns.map((value, position) => ({
      ...seriesOf(measure),
      label: valueLabel(across, value),
      color: fixedColor(across, value) ?? paletteColor(position),
      filter: filterOf(context, across, value),
      ...(value === OTHERS && { rest: true }),
    })),
    rows: [...figures].map(([value, row]) =>
      rowOf(
        context,
        down,
        value,
        columns.map((column) => cellOf(measure, row.get(column))),
      ),
    ),
  };
}

/** The page's period and filters, with the query's own on top. */
export function scoped<M extends MeasureName>({ scope }: ViewContext, query: Query<M>): Query<M> {
  return { ...scope, ...query, filters: { ...scope.filters, ...query.filters } };
}

/** What the frame says of a query, for a view that lays out the answer itself. */
export function describeQuery<M extends MeasureName>(
  context: ViewContext,
  query: Query<M>,
  answer: Answer<M>,
): Omit<Tabulation, 'data'> {
  const basis: View['basis'] = {};
  for (const measure of query.measures) {
    // Most groups share their days and months, and a census is not the sum of its periods'.
    const shared = query.by?.some((name) => !MADE_OF_MONTHS.includes(name));
    const whole = (restsOnTime(measure) && shared) || measure === 'in_care';
    const groups = whole ? runQuery(context.snapshot, { ...query, measures: [measure], by: [] }) : answer;
    const base = groups.reduce((sum, { figures }) => sum + figures[measure].base, 0);
    basis[measure] = countOfPlural(base, MEASURES[measure].baseNoun);
  }
  return {
    query: queryParams(query).toString(),
    basis,
    scope: scopeWords(query, context.snapshot),
    lack: lackingFor(context.snapshot, query, query.measures[0]),
  };
}

/** The first `by` gives the rows. The series are the measures, or with a second `by`, its values for the first measure. */
export function layOut(context: ViewContext, query: Query, answer: Answer): Data {
  return (query.by?.length === 2 ? byTwoDimensions : byOneDimension)(context, query, answer);
}

/** Runs a query within the page's period and filters, and lays out its answer. */
export function tabulate(context: ViewContext, own: Query): Tabulation {
  const query = scoped(context, own);
  const answer = runQuery(context.snapshot, query);
  return { data: layOut(context, query, answer), ...describeQuery(context, query, answer) };
}
