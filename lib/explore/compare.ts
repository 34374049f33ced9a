/** Puts the period that the page is compared with beside each measure. */
import type { Query } from '@/lib/analytics/query';
import { parseScope } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { addMonths, monthOf, type Day, type DaySpan } from '@/lib/domain/time';
import type { ViewContext } from '@/lib/views/context';
import { cellOf } from '@/lib/views/tabulate';
import type { Cell, Row } from '@/lib/views/view';
import { canCompare, earlierSeries } from '@/lib/views/with-earlier';
import { gridOf, type Grid, type GridRow } from './grid';
import type { Plan } from './plan';
import type { Selection } from './select';
import { isPeriod } from './traits';

interface Compared {
  grid: Grid;
  /** Why it is not, or not all of it. */
  caution?: string;
}

function daysOf({ filter }: Row): DaySpan {
  const { from = 0, to = -1 } = parseScope(new URLSearchParams(filter));
  return { from, to };
}

/** For each period the one in the same place of the earlier span, where both are whole. */
function earlierPeriods(grid: Grid, before: Grid, start: Day, earlierStart: Day): Cell[][] {
  const months = monthOf(earlierStart) - monthOf(start);
  const byMonths = addMonths(start, months) === earlierStart;
  const rowOfDay = new Map<Day, Row>();
  for (const row of before.rows)
    for (let { from, to } = daysOf(row); from <= to; from++) rowOfDay.set(from, row);
  // March 29, 30 and 31 all fall on February's last day, which only the first may take.
  const untaken = new Set(before.rows);
  return grid.rows.map((row) => {
    const { from, to } = daysOf(row);
    const middle = Math.floor((from + to) / 2);
    const then = rowOfDay.get(byMonths ? addMonths(middle, months) : middle + earlierStart - start);
    if (!then || !untaken.delete(then)) return row.cells.map(() => ({ value: null }));
    return row.cells.map((cell, at) =>
      cell.partial || then.cells[at].partial ? { value: null } : then.cells[at],
    );
  });
}

function noneIn({ measures }: Query): Cell[] {
  return measures.map((measure) => cellOf(measure, undefined));
}

/** A group that has fallen to none is a change worth showing. */
function withGone(grid: Grid, before: Grid, query: Query): GridRow[] {
  const here = new Set(grid.rows.map(({ filter }) => filter));
  const gone = before.rows.filter(({ filter, rest }) => !rest && !here.has(filter));
  return [...grid.rows, ...gone.map((row) => ({ ...row, cells: noneIn(query) }))];
}

export function compare(context: ViewContext, plan: Plan, { query }: Selection, grid: Grid): Compared {
  const { comparison, scope, snapshot } = context;
  if (!comparison || plan.by.length === 0) return { grid };
  const not = (reason: string): Compared => ({
    grid,
    caution: `Not compared with ${comparison.label}: ${reason}.`,
  });
  const periods = isPeriod(plan.by[0]);
  if (plan.by.length > 1) return not('a comparison takes one split, not two');
  if (scope.from === undefined || scope.to === undefined) return not('the period needs a last day');
  if (periods && !plan.timeline) return not('the periods must all be shown, in their own order');

  const earlierQuery = { ...query, ...comparison.span };
  const earlier = { ...context, scope: { ...scope, ...comparison.span } };
  // With nothing folded, a group that only the earlier period has gets a row of its own.
  const before = gridOf(earlier, plan, earlierQuery, runQuery(snapshot, earlierQuery));
  if (!periods && !plan.measures.every((_, at) => canCompare(grid, before, at)))
    return not('the files do not cover both periods in full');
  const byFilter = new Map(before.rows.map(({ filter, cells }) => [filter, cells]));
  const rows = periods ? grid.rows : withGone(grid, before, query);
  const cells = periods
    ? earlierPeriods(grid, before, scope.from, comparison.span.from)
    : rows.map(({ filter }) => byFilter.get(filter) ?? noneIn(query));
  if (cells.flat().every(({ value }) => value === null)) return not('no whole period has a figure in both');

  const series = grid.series.map((each) => ({
    ...earlierSeries(each, comparison),
    // A row's own dates would lead to this period's animals.
    ...(periods && { filter: undefined }),
  }));
  const someLeftOut = periods && rows.some((row) => row.cells.some(({ partial }) => partial));
  return {
    grid: {
      ...grid,
      series: [...grid.series, ...series],
      rows: rows.map((row, at) => ({ ...row, cells: [...row.cells, ...cells[at]] })),
    },
    caution: someLeftOut ? 'A partial period is compared with nothing.' : undefined,
  };
}
