/** Any table of results as a chart. It draws the rows as they are, and never adds them up. */
import { formatCount, formatValue } from '@/lib/format/numbers';
import { paletteColor } from '@/lib/views/colors';
import type { Cell, Data } from '@/lib/views/view';
import type { Drawing, Panel } from './explore-view';
import { MOST_FIGURES, MOST_MEASURES } from './limits';
import {
  bestKind,
  chartOf,
  COMMON_KINDS,
  whyNot,
  type CommonKind,
  type Offer,
  type Shape,
} from './view-kinds';

export type ResultValue = string | number | boolean | null;

export interface ResultTable {
  columns: readonly string[];
  rows: readonly (readonly ResultValue[])[];
}

/** Columns by their place. -1 is none. */
export interface ResultChoices {
  labels: number;
  split: number;
  values: number[];
}

export interface ResultView extends ResultChoices {
  numeric: number[];
  kinds: Offer[];
  kind: CommonKind;
  /** Text says why there is nothing to draw. */
  picture: { data: Data; drawing: Drawing } | string;
}

const KINDS = COMMON_KINDS.filter((kind) => kind !== 'pivot' && kind !== 'ranking');
const DATE = /^\d{4}(-(\d\d|Q[1-4])(-\d\d([ T].*)?)?)?$/;
/** A column has no declaration, so its name is all that can tell an average from a count. */
const NOT_A_COUNT =
  /avg|average|mean|median|quantile|percent|rate|ratio|share|min\b|max\b|(^|_)(min|max|p\d\d)(_|$)/i;

function numericColumns({ columns, rows }: ResultTable): number[] {
  return [...columns.keys()].filter(
    (at) =>
      rows.some((row) => row[at] !== null) &&
      rows.every((row) => row[at] === null || typeof row[at] === 'number'),
  );
}

/** Settings name their columns, so that they outlast a change to the query's other columns. */
function choicesOf(table: ResultTable, settings: URLSearchParams, numeric: number[]): ResultChoices {
  const { columns, rows } = table;
  const named = (param: string, usual: number): number => {
    const name = settings.get(param);
    return name === '' ? -1 : name !== null && columns.includes(name) ? columns.indexOf(name) : usual;
  };
  const allNumbers = numeric.length === columns.length;
  const labels = named('labels', allNumbers && (rows.length === 1 || columns.length === 1) ? -1 : 0);
  const repeats = labels >= 0 && new Set(rows.map((row) => row[labels])).size < rows.length;
  const second = columns.findIndex(
    (_, at) => at !== labels && (!numeric.includes(at) || at < columns.length - 1),
  );
  const split = labels < 0 ? -1 : named('split', repeats ? second : -1);
  const free = numeric.filter((at) => at !== labels && at !== split);
  const chosen = free.filter((at) => settings.getAll('value').includes(columns[at]));
  return {
    labels,
    split: split === labels ? -1 : split,
    values: (chosen.length ? chosen : free).slice(0, MOST_MEASURES),
  };
}

function labelOf(value: ResultValue): string {
  return value === null ? '(null)' : String(value);
}

function cellOf(value: ResultValue | undefined): Cell {
  return { value: typeof value === 'number' && Number.isFinite(value) ? value : null };
}

function isCount({ columns, rows }: ResultTable, at: number): boolean {
  return (
    !NOT_A_COUNT.test(columns[at]) &&
    rows.every(({ [at]: value }) => value === null || (Number.isInteger(value) && Number(value) >= 0))
  );
}

function dataOf(table: ResultTable, { labels, split, values }: ResultChoices): Data | string {
  const { columns, rows } = table;
  const groups = split < 0 ? [''] : [...new Set(rows.map((row) => labelOf(row[split])))];
  const names = rows.map((row, at) => (labels < 0 ? `Row ${at + 1}` : labelOf(row[labels])));
  const lines = split < 0 ? names : [...new Set(names)];
  if (lines.length * groups.length * values.length > MOST_FIGURES)
    return `This would be over ${formatCount(MOST_FIGURES)} figures. Group the rows in the query.`;
  const rowAt = new Map(
    rows.map((row, at) => [JSON.stringify(split < 0 ? [at, ''] : [names[at], labelOf(row[split])]), row]),
  );
  if (rowAt.size < rows.length)
    return `Several rows have the same “${columns[labels]}” and “${columns[split]}”. Group by both in the query.`;
  return {
    heading: columns[labels] ?? 'Row',
    series: values.flatMap((column, place) =>
      groups.map((group, at) => ({
        label: split < 0 ? columns[column] : group,
        format: isCount(table, column) ? 'count' : 'mean',
        color: paletteColor(split < 0 ? place : at),
      })),
    ),
    rows: lines.map((label, at) => ({
      label,
      cells: values.flatMap((column) =>
        groups.map((group) => cellOf(rowAt.get(JSON.stringify([split < 0 ? at : label, group]))?.[column])),
      ),
    })),
  };
}

function orderOf({ rows }: ResultTable, { labels }: ResultChoices, { rows: lines }: Data): Shape['order'] {
  if (labels < 0 || lines.length < 2) return null;
  const numbers = rows.every((row) => typeof row[labels] === 'number');
  const rises = lines.every(
    ({ label }, at) =>
      at === 0 || (numbers ? Number(lines[at - 1].label) < Number(label) : lines[at - 1].label < label),
  );
  return !rises ? null : lines.every(({ label }) => DATE.test(label)) ? 'periods' : numbers ? 'cycle' : null;
}

/** Nothing says which columns share a unit, so each has a panel and an axis of its own. */
function panelsOf({ columns }: ResultTable, { values }: ResultChoices, { series }: Data): Panel[] {
  const each = series.length / values.length;
  const placed = series.map(({ label }, place) => ({ place, label }));
  return values.map((column, at) => ({
    title: columns[column],
    series: placed.slice(at * each, (at + 1) * each),
  }));
}

function pictureOf(
  table: ResultTable,
  choices: ResultChoices,
  data: Data,
  kind: CommonKind,
  shape: Shape,
): ResultView['picture'] {
  if (kind === 'pivot') return 'There are too many rows or groups to draw. Group them, or add a LIMIT.';
  if (kind === 'figure') {
    const figures = data.series.map(({ label, format }, at) => ({
      label,
      value: formatValue(data.rows[0].cells[at].value, format),
    }));
    return { data, drawing: { kind: 'figures', figures } };
  }
  const [chart, panels] = [chartOf(kind, shape), panelsOf(table, choices, data)];
  const rows = kind === 'pie' ? data.rows.map((row, at) => ({ ...row, color: paletteColor(at) })) : data.rows;
  return {
    data: { ...data, rows },
    drawing: chart ? { kind: 'plot', chart, panels } : { kind: 'heat', panels },
  };
}

export function resultView(table: ResultTable, settings: string): ResultView {
  const params = new URLSearchParams(settings);
  const numeric = numericColumns(table);
  const choices = choicesOf(table, params, numeric);
  const { labels, split, values } = choices;
  const data =
    table.rows.length === 0
      ? 'There are no rows to draw.'
      : values.length === 0
        ? 'A chart needs a column of numbers beside its labels.'
        : dataOf(table, choices);
  if (typeof data === 'string') return { ...choices, numeric, kinds: [], kind: 'bars', picture: data };
  const shape: Shape = {
    dimensions: split >= 0 ? 2 : labels >= 0 || data.rows.length > 1 ? 1 : 0,
    measures: values.length,
    rows: data.rows.length,
    columns: data.series.length / values.length,
    order: orderOf(table, choices, data),
    addsUp: values.every((column) => isCount(table, column)),
  };
  const kinds = KINDS.map((kind) => ({ kind, whyNot: whyNot(kind, shape) }));
  // Whole numbers may still be lengths or ages, so they are stacked only on request.
  const kind =
    kinds.find((each) => each.kind === params.get('view') && !each.whyNot)?.kind ??
    bestKind({ ...shape, addsUp: shape.addsUp && split < 0 });
  return { ...choices, numeric, kinds, kind, picture: pictureOf(table, choices, data, kind, shape) };
}
