import type { Query } from '@/lib/analytics/query';
import { scopeParams } from '@/lib/analytics/query-url';
import type { Comparison } from './comparison';
import type { ViewContext } from './context';
import { cellOf, tabulate } from './tabulate';
import type { Data, Series } from './view';

/** Like with like: the earlier period has figures, and neither period is partial. */
export function canCompare(now: Data, before: Data, series = 0): boolean {
  const known = before.rows.some(({ cells }) => cells[series].value !== null);
  return known && ![...now.rows, ...before.rows].some(({ cells }) => cells[series].partial);
}

export function earlierSeries<S extends Series>(series: S, { label, span }: Comparison): S {
  return { ...series, label, filter: scopeParams(span).toString(), earlier: true };
}

/**
 * Adds the first measure in the period that the page is compared with, as a last series. It is for rows that both
 * periods share, such as types or weekdays, and adds nothing where either period is partial.
 */
export function withEarlier(context: ViewContext, query: Query, data: Data): Data {
  const { comparison } = context;
  // With no last day, each file's figures end where that file does, and nothing says that they are partial.
  if (!comparison || context.scope.to === undefined) return data;
  const [measure] = query.measures;
  const before = tabulate(
    { ...context, scope: { ...context.scope, ...comparison.span } },
    { ...query, measures: [measure] },
  ).data;
  if (!canCompare(data, before)) return data;
  const cells = new Map(before.rows.map((row) => [row.label, row.cells[0]]));
  return {
    ...data,
    series: [...data.series, earlierSeries(data.series[0], comparison)],
    rows: data.rows.map((row) => ({
      ...row,
      cells: [...row.cells, cells.get(row.label) ?? cellOf(measure, undefined)],
    })),
  };
}
