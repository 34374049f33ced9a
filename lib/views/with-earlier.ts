import type { Query } from '@/lib/analytics/query';
import { scopeParams } from '@/lib/analytics/query-url';
import type { ViewContext } from './context';
import { cellOf, tabulate } from './tabulate';
import type { Data } from './view';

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
  const known = before.rows.some(({ cells }) => cells[0].value !== null);
  if (!known || [...data.rows, ...before.rows].some(({ cells }) => cells[0].partial)) return data;
  const cells = new Map(before.rows.map((row) => [row.label, row.cells[0]]));
  const filter = scopeParams(comparison.span).toString();
  return {
    ...data,
    series: [...data.series, { ...data.series[0], label: comparison.label, filter, earlier: true }],
    rows: data.rows.map((row) => ({
      ...row,
      cells: [...row.cells, cells.get(row.label) ?? cellOf(measure, undefined)],
    })),
  };
}
