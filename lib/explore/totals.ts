/** A pivot table's margins. Each is a query of its own, so an average is never an average of averages. */
import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import type { Query } from '@/lib/analytics/query';
import { runQuery } from '@/lib/analytics/run-query';
import type { ViewContext } from '@/lib/views/context';
import type { Cell } from '@/lib/views/view';
import { gridOf, type Grid, type GridSeries } from './grid';
import type { Plan } from './plan';

export function withTotals(context: ViewContext, plan: Plan, query: Query, grid: Grid): Grid {
  const { measures, by } = plan;
  // Animals in care over all the periods would be the last one's count, under a name that suggests a sum.
  const hasTotal = (name?: DimensionName): boolean =>
    !!name && !(DIMENSIONS[name].time && measures.includes('in_care'));
  const margin = (name?: DimensionName): ((of: Pick<GridSeries, 'keys'>, at: number) => Cell) => {
    const own = { ...query, by: name ? [name] : [] };
    const { rows } = gridOf(context, { ...plan, timeline: false }, own, runQuery(context.snapshot, own));
    const cells = new Map(rows.map((row) => [name && row.keys?.[name], row.cells]));
    return ({ keys }, at) =>
      cells.get(name && keys?.[name])?.[at] ?? { value: null, unknown: 'nothing_to_count' };
  };
  const [down, across] = [by.at(0), by.at(1)];
  let { series, rows } = grid;
  const place = ({ measure }: GridSeries): number => measures.findIndex((each) => each === measure);

  if (hasTotal(across)) {
    const ofRow = margin(down);
    const totals = measures.map((measure): GridSeries => {
      const first = grid.series.find((each) => each.measure === measure) ?? grid.series[0];
      return { ...first, label: 'All', filter: '', keys: undefined, rest: undefined, total: true };
    });
    series = [...series, ...totals];
    rows = rows.map((row) => ({ ...row, cells: [...row.cells, ...measures.map((_, at) => ofRow(row, at))] }));
  }
  if (hasTotal(down)) {
    const ofAll = margin();
    const ofColumn = across ? margin(across) : ofAll;
    const cells = series.map((each): Cell =>
      !each.measure || each.earlier ? { value: null } : (each.total ? ofAll : ofColumn)(each, place(each)),
    );
    rows = [...rows, { label: 'All', filter: '', total: true, cells }];
  }
  return { ...grid, series, rows };
}
