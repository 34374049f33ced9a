import { getNiceTickValues } from 'recharts';
import { formatTick, formatValue, type NumberFormat } from '@/lib/format/numbers';
import { arePeriods } from '@/lib/views/cell-flags';
import type { BarsChart, Data, LinesChart } from '@/lib/views/view';
import { drawnSeries } from './paint';

export type PlotChart = BarsChart | LinesChart;

export const LABEL_ABOVE_HEIGHT = 17;
export const NARROW_WIDTH = 640;
const PLOT_HEIGHT = 280;
const MOST_TILTED_LABELS = 16;

export interface Geometry {
  width: number;
  height: number;
  margin: { top: number; right: number; bottom: number; left: number };
  horizontal: boolean;
  labelsAbove: boolean;
  /** Labels under the chart are tilted, since they are too wide and none may be skipped. */
  tilted: boolean;
  format: NumberFormat;
  ticks: number[];
  domain: [number, number];
  /** The ends of the rows' axis, in rows or in their `x`. */
  range: [number, number];
  /** The pixels that each row has along its axis. */
  band: number;
  /** By row, then by series: what is drawn, which for shares is not the cell's own value. */
  values: (number | null)[][];
  valueAt: (value: number) => number;
  placeAt: (place: number) => number;
  rowAt: (row: number) => number;
}

function isHorizontal(chart: PlotChart): boolean {
  return chart.kind === 'bars' && chart.horizontal === true;
}

function valueAxisHeight(chart: PlotChart): number {
  return chart.stack ? 24 : 0;
}

export function plotHeight(chart: PlotChart, data: Data, narrow: boolean): number {
  if (!isHorizontal(chart)) return PLOT_HEIGHT;
  const bars = chart.stack ? 1 : drawnSeries(data).length;
  const row = narrow ? LABEL_ABOVE_HEIGHT + 6 + 13 * bars : 11 + 15 * bars;
  return data.rows.length * row + valueAxisHeight(chart) + (chart.reference ? 18 : 0);
}

function sum(values: (number | null)[]): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

/** Estimated, since measuring text in the page costs a layout for each label. */
export function widest(labels: string[]): number {
  return Math.max(
    0,
    ...labels.map((label) => label.length * 6.3 + label.replace(/[^\d%]/g, '').length * 1.2),
  );
}

/** A bar of a few odd stays, or of thousands of groups, would flatten all the others, so it is cut off at their scale. */
function scaleSetters(chart: PlotChart, data: Data, values: Geometry['values']): (number | null)[] {
  if (chart.stack) return values.map(sum);
  if (chart.kind === 'lines') return values.flat();
  const [named, rest] = [undefined, true].map((isRest) =>
    data.rows.flatMap((row, place) =>
      values[place].map((value, index) => (row.rest === isRest && !row.cells[index].small && value) || 0),
    ),
  );
  const most = Math.max(...named);
  return named.some(Boolean)
    ? [...named, ...rest.map((value) => (value > 20 * most ? 2 * most : value))]
    : values.flat();
}

function drawnValues(chart: PlotChart, data: Data): Geometry['values'] {
  return data.rows.map(({ cells }) => {
    const values = cells.map(({ value }, index) => (data.series[index].tableOnly ? null : value));
    const total = sum(values);
    return chart.stack === 'share'
      ? values.map((value) => (value === null || !total ? null : value / total))
      : values;
  });
}

function valueTicks(chart: PlotChart, format: NumberFormat, ends: number[]): number[] {
  if (chart.stack === 'share') return [0, 0.25, 0.5, 0.75, 1];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  // Bars and areas are read by their length, so only lines of rates may leave zero out.
  const floats = chart.kind === 'lines' && !chart.area && !chart.step && format === 'rate' && least < most;
  const [low, high] = [floats ? least : Math.min(0, least), most > 0 ? most : 1];
  const ticks = getNiceTickValues([low, high], 6, format !== 'count', 'snap125');
  return ticks.filter((_, index) => !(ticks[index - 1] >= high) && !(ticks[index + 1] <= low));
}

export function plotGeometry(chart: PlotChart, data: Data, width: number, right: number): Geometry {
  const { rows, series } = data;
  const horizontal = isHorizontal(chart);
  const labelsAbove = horizontal && width < NARROW_WIDTH;
  const height = plotHeight(chart, data, labelsAbove);
  const format = chart.stack === 'share' ? 'rate' : series[drawnSeries(data)[0]].format;
  const values = drawnValues(chart, data);
  const ends = [
    ...scaleSetters(chart, data, values),
    ...rows.flatMap(({ cells }) => cells.map(({ high }) => high)),
    chart.reference?.value,
  ].filter((value) => typeof value === 'number');
  const ticks = valueTicks(chart, format, ends);
  const labelled = horizontal && !chart.stack;
  const domain: Geometry['domain'] = [ticks[0], (labelled && Math.max(...ends)) || ticks[ticks.length - 1]];
  const left = widest(ticks.map((tick) => formatTick(tick, format))) + 12;
  const labelWidth = widest(rows.map(({ label, short }) => short ?? label));
  const named =
    !horizontal && rows.length <= MOST_TILTED_LABELS && rows[0].x === undefined && !arePeriods(rows);
  const tilted = named && labelWidth + 4 > (width - left) / rows.length;
  const margin = horizontal
    ? {
        top: chart.reference ? 18 : 0,
        right: labelled ? widest(values.flat().map((value) => formatValue(value, format))) + 12 : 18,
        bottom: valueAxisHeight(chart),
        left: labelsAbove ? 0 : Math.min(width / 2, widest(rows.map(({ label }) => label)) * 1.08 + 16),
      }
    : { top: 18, right, bottom: tilted ? Math.min(130, labelWidth * 0.8 + 18) : 26, left };
  const [across, down] = [width - margin.left - margin.right, height - margin.top - margin.bottom];
  const first = rows[0].x;
  const range: Geometry['range'] =
    first === undefined ? [-0.5, rows.length - 0.5] : [first, Math.max(first + 1, rows.at(-1)?.x ?? first)];
  const placeAt = (place: number): number =>
    (horizontal ? margin.top : margin.left) +
    ((place - range[0]) / (range[1] - range[0])) * (horizontal ? down : across);
  const valueAt = (value: number): number => {
    const share = (value - domain[0]) / (domain[1] - domain[0]);
    return horizontal ? margin.left + share * across : margin.top + (1 - share) * down;
  };
  const band = (horizontal ? down : across) / rows.length;
  const rowAt = (row: number): number => placeAt(rows[row].x ?? row);
  return {
    width,
    height,
    margin,
    horizontal,
    labelsAbove,
    tilted,
    format,
    ticks,
    domain,
    range,
    band,
    values,
    valueAt,
    placeAt,
    rowAt,
  };
}
