/** An answer as one table: a row for each group, and a series for each measure and each group across. */
import type { Answer, Group } from '@/lib/analytics/answer';
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import { OTHERS, type Query } from '@/lib/analytics/query';
import { Problem } from '@/lib/domain/problem';
import { formatCount } from '@/lib/format/numbers';
import { lowerFirst } from '@/lib/format/words';
import { fixedColor, measureColor, paletteColor, type Color } from '@/lib/views/colors';
import type { ViewContext } from '@/lib/views/context';
import { withParams } from '@/lib/views/links';
import { trimUnknown } from '@/lib/views/ranking';
import { cellOf, filterOf, layOut, seriesOf, valuesMet } from '@/lib/views/tabulate';
import type { Cell, Data, Row, Series } from '@/lib/views/view';
import { groupLabel } from './choose-groups';
import { MOST_FIGURES } from './limits';
import type { Plan } from './plan';
import { divided, seriesValues } from './series-values';
import { isPerAnimal, isPeriod, sizeNoun } from './traits';

export interface GridRow extends Row {
  keys?: Group['keys'];
}

export interface GridSeries extends Series {
  /** Unset for a column that is worked out from others. */
  measure?: MeasureName;
  keys?: Group['keys'];
}

export interface Grid extends Data {
  series: GridSeries[];
  rows: GridRow[];
}

/** `Intakes`, or divided by a series, `Intakes per 1,000 residents`. */
export function measureLabel({ series }: Plan, measure: MeasureName): string {
  const { label } = MEASURES[measure];
  if (series?.use !== 'per') return label;
  return `${label} per ${formatCount(series.per)} ${series.of.unit || lowerFirst(series.of.name)}`;
}

function distinctColors(measures: readonly MeasureName[]): Color[] {
  const colors: Color[] = [];
  for (const measure of measures) {
    let color = measureColor(measure, 0);
    for (let next = 0; colors.includes(color); next++) color = paletteColor(next);
    colors.push(color);
  }
  return colors;
}

function pairRow(context: ViewContext, { by = [], measures }: Query, { keys, figures }: Group): GridRow {
  const cells = measures.map((measure) => cellOf(measure, figures[measure]));
  if (keys[by[0]] === OTHERS) return { label: 'All others', color: 'slate', rest: true, keys, cells };
  return {
    label: groupLabel(by, keys),
    color: fixedColor(by[0], keys[by[0]] ?? null),
    filter: by.map((name) => filterOf(context, name, keys[name] ?? null) ?? '').reduce(withParams),
    keys,
    cells,
  };
}

function oneWay(context: ViewContext, plan: Plan, query: Query, answer: Answer): Grid {
  const { measures, by = [] } = query;
  const colors = distinctColors(measures);
  const { heading, rows } =
    by.length === 2
      ? {
          heading: `${DIMENSIONS[by[1]].label} (${lowerFirst(DIMENSIONS[by[0]].label)})`,
          rows: answer.map((group) => pairRow(context, query, group)),
        }
      : layOut(context, query, answer);
  return {
    heading,
    series: measures.map((measure, at) => ({
      ...seriesOf(measure),
      label: measureLabel(plan, measure),
      color: colors[at],
      measure,
    })),
    rows: rows.map((row, at) => ({ ...row, keys: answer[at].keys })),
  };
}

function twoWays(context: ViewContext, query: Query, answer: Answer): Grid {
  const { measures, by: [down, across] = [] } = query;
  const [rows, columns] = [[...new Set(answer.map(({ keys }) => keys[down]))], valuesMet(answer, across)];
  if (rows.length * columns.length * measures.length > MOST_FIGURES) {
    const size = `This would be over ${formatCount(MOST_FIGURES)} figures.`;
    throw new Problem('too_many_groups', `${size} Choose a shorter period, or fewer groups.`, 422);
  }
  const tables = measures.map((measure) => layOut(context, { ...query, measures: [measure] }, answer));
  const grid: Grid = {
    heading: tables[0].heading,
    series: tables.flatMap(({ series }, at) =>
      series.map((each, column) => ({ ...each, measure: measures[at], keys: { [across]: columns[column] } })),
    ),
    rows: tables[0].rows.map((row, place) => ({
      ...row,
      keys: { [down]: rows[place] },
      cells: tables.flatMap((table) => table.rows[place].cells),
    })),
  };
  return isPeriod(across) ? withoutEmptyColumns(grid) : grid;
}

/** A year that the files don't reach would be a colour without a line. */
function withoutEmptyColumns(grid: Grid): Grid {
  const known = grid.series.map((_, at) => grid.rows.some(({ cells }) => cells[at].value !== null));
  const filters = new Set(grid.series.filter((_, at) => known[at]).map(({ filter }) => filter));
  const keep = <T>(items: T[]): T[] =>
    items.filter((_, at) => filters.size === 0 || filters.has(grid.series[at].filter));
  return {
    ...grid,
    series: keep(grid.series),
    rows: grid.rows.map((row) => ({ ...row, cells: keep(row.cells) })),
  };
}

function mapCells(
  grid: Grid,
  change: (cell: Cell, measure: MeasureName, keys: () => Group['keys']) => Cell,
): Grid {
  const rows = grid.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, at) => {
      const { measure, keys } = grid.series[at];
      return measure && cell.value !== null ? change(cell, measure, () => ({ ...row.keys, ...keys })) : cell;
    }),
  }));
  return { ...grid, rows };
}

function perSeries({ snapshot }: ViewContext, { series }: Plan, query: Query, grid: Grid): Grid {
  if (series?.use !== 'per') return grid;
  const divisors = new Map(
    query.measures.map((each) => [each, seriesValues(snapshot, series.of, query, each)]),
  );
  const { rows } = mapCells(grid, (cell, measure, keys) => {
    const value = divided(cell.value, divisors.get(measure)?.(keys()) ?? { value: null }, series.per);
    return value === null ? { value, unknown: 'no_series_value' } : { base: cell.value ?? 0, ...cell, value };
  });
  const asRatio = (each: GridSeries): GridSeries => ({
    ...each,
    format: 'mean',
    baseNoun: each.baseNoun ?? (each.measure && sizeNoun(each.measure)),
  });
  return { ...grid, series: grid.series.map(asRatio), rows };
}

/** A count is never hidden, since the counts would then not add up. */
function withoutSmall({ rows: { min } }: Plan, grid: Grid): Grid {
  if (min === 1) return grid;
  return mapCells(grid, (cell, measure) =>
    isPerAnimal(measure) && (cell.base ?? 0) < min ? { value: null, unknown: 'too_few' } : cell,
  );
}

export function gridOf(context: ViewContext, plan: Plan, query: Query, answer: Answer): Grid {
  const by = query.by ?? [];
  const laidOut =
    by.length === 2 && !plan.pairs ? twoWays(context, query, answer) : oneWay(context, plan, query, answer);
  const trimmed: Grid = plan.timeline && isPeriod(by[0]) ? trimUnknown(laidOut) : laidOut;
  const grid = withoutSmall(plan, perSeries(context, plan, query, trimmed));
  // A list of animals is of one run of days, and a cell of two periods is where two runs meet.
  const listed = by.filter(isPeriod).length < 2;
  return listed ? grid : { ...grid, series: grid.series.map((each) => ({ ...each, behind: undefined })) };
}
