/** The ways in which the explorer can show an answer, and when each would be wrong or unreadable. */
import type { Chart } from '@/lib/views/view';

export const VIEW_NAMES = {
  figure: 'One figure',
  bars: 'Bars',
  stacked: 'Stacked',
  share: 'Shares',
  line: 'Line',
  area: 'Area',
  pie: 'Pie',
  heat: 'Heat map',
  ranking: 'Ranking',
  curves: 'Curves',
  so_far: 'Time so far',
  scatter: 'Scatter',
  pivot: 'Pivot table',
} as const;

export type ViewKind = keyof typeof VIEW_NAMES;

export interface Offer {
  kind: ViewKind;
  /** Set where it can't be chosen. */
  whyNot?: string;
}

/** What decides which views fit an answer. */
export interface Shape {
  dimensions: number;
  measures: number;
  rows: number;
  /** The second dimension's groups, or 1. */
  columns: number;
  /** The rows are periods, or a cycle such as the weekdays, in their own order. */
  order: 'periods' | 'cycle' | null;
  /** The groups of the last dimension are parts of one total. */
  addsUp: boolean;
}

export const MOST_BARS = 400;
const MOST_COLORS = 14;
const MOST_BARS_SIDE_BY_SIDE = 600;
const MOST_HEAT = { rows: 200, columns: 40 };
const FEW_PERIODS = 26;
const FEW_BARS = 36;

type Need = (shape: Shape) => string | false;

const aDimension: Need = ({ dimensions }) => dimensions === 0 && 'It needs something to split by.';
const twoDimensions: Need = ({ dimensions }) => dimensions < 2 && 'It needs two things to split by.';
const parts: Need = ({ addsUp }) => !addsUp && 'These figures are not parts that add up to a whole.';
const time: Need = ({ order }) => !order && 'It needs time as the first split, in its own order.';
const fewColors: Need = ({ columns }) => columns > MOST_COLORS && 'There are too many groups to tell apart.';
const tooMany = 'There are too many groups to draw.';
const fewRows: Need = ({ rows }) => rows > MOST_BARS && tooMany;

const NEEDS = {
  figure: [({ dimensions }) => dimensions > 0 && 'It needs a question with nothing to split by.'],
  bars: [
    aDimension,
    fewColors,
    fewRows,
    ({ rows, columns }) => rows * columns > MOST_BARS_SIDE_BY_SIDE && tooMany,
  ],
  stacked: [twoDimensions, parts, fewColors, fewRows],
  share: [twoDimensions, parts, fewColors, fewRows],
  line: [time, fewColors],
  area: [time, fewColors, (shape) => shape.dimensions === 2 && parts(shape)],
  pie: [
    ({ dimensions, measures }) => (dimensions !== 1 || measures > 1) && 'It needs one count, split one way.',
    parts,
    ({ order }) => order === 'periods' && 'Periods are read in a row, where a partial one can be marked.',
    ({ rows }) => rows > MOST_COLORS && tooMany,
  ],
  heat: [
    twoDimensions,
    ({ rows, columns }) => (rows > MOST_HEAT.rows || columns > MOST_HEAT.columns) && tooMany,
  ],
  ranking: [twoDimensions],
  pivot: [],
} satisfies Partial<Record<ViewKind, Need[]>>;

/** Those that any question may ask for. The others belong to one measure, or to a series. */
export type CommonKind = keyof typeof NEEDS;
export const COMMON_KINDS = Object.keys(NEEDS) as CommonKind[];

export function whyNot(kind: CommonKind, shape: Shape): string | undefined {
  const needs: Need[] = NEEDS[kind];
  return needs.map((need) => need(shape)).find((reason) => reason !== false);
}

function preferences({ dimensions, rows, columns, order, addsUp }: Shape): CommonKind[] {
  if (dimensions < 2) {
    const asLine = order === 'periods' && rows > (addsUp ? FEW_PERIODS : 2);
    return asLine ? ['line'] : ['figure', 'bars'];
  }
  if (order === 'periods') return rows > 2 * FEW_PERIODS ? ['line', 'heat'] : ['stacked', 'line', 'heat'];
  return rows * columns > FEW_BARS && !addsUp ? ['heat'] : ['stacked', 'bars', 'heat'];
}

export function bestKind(shape: Shape): CommonKind {
  return preferences(shape).find((kind) => !whyNot(kind, shape)) ?? 'pivot';
}

/** Null for a kind that is not bars, lines or a pie. */
export function chartOf(kind: ViewKind, { order, dimensions }: Shape): Chart | null {
  const horizontal = order === null;
  if (kind === 'bars' || kind === 'ranking') return { kind: 'bars', horizontal };
  if (kind === 'stacked' || kind === 'share') return { kind: 'bars', horizontal, stack: kind };
  if (kind === 'line') return { kind: 'lines' };
  if (kind === 'area') return { kind: 'lines', area: true, ...(dimensions === 2 && { stack: 'stacked' }) };
  return kind === 'pie' ? { kind } : null;
}
