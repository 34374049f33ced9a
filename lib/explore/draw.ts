/** Chooses the view for an answer, and says how to draw it. */
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { formatValue } from '@/lib/format/numbers';
import { paletteColor } from '@/lib/views/colors';
import type { ViewContext } from '@/lib/views/context';
import { headline, type Headline } from '@/lib/views/headline';
import type { Drawing } from './explore-view';
import type { Grid } from './grid';
import { panelsOf } from './panels';
import { divides, type Plan } from './plan';
import { addsUp, isPeriod } from './traits';
import {
  bestKind,
  chartOf,
  COMMON_KINDS,
  VIEW_NAMES,
  whyNot,
  type Offer,
  type Shape,
  type ViewKind,
} from './view-kinds';

export function shapeOf(plan: Plan, { rows, series }: Grid): Shape {
  const { measures, by, timeline } = plan;
  const last = by.at(-1);
  return {
    dimensions: by.length,
    measures: measures.length,
    rows: rows.length,
    columns: Math.max(1, series.filter(({ measure, keys }) => keys && measure === measures[0]).length),
    order: !timeline ? null : isPeriod(by[0]) ? 'periods' : 'cycle',
    addsUp: !!last && !divides(plan) && measures.every((measure) => addsUp(measure, last)),
  };
}

/** From a ranking, the other views are of a table that was not made, so only their want of time is known. */
export function offersFor(plan: Plan, shape: Shape): Offer[] {
  const overTime = DIMENSIONS[plan.by[0]]?.time && plan.rows.sort === 'usual';
  const judged: Shape = plan.pairs ? { ...shape, rows: 1, order: overTime ? 'cycle' : null } : shape;
  // One figure is always to be had, by dropping the splits.
  return COMMON_KINDS.map((kind) => ({ kind, whyNot: kind === 'figure' ? undefined : whyNot(kind, judged) }));
}

/** What was asked for where it fits, and otherwise the best that does, with the reason. */
export function chooseKind(
  plan: Plan,
  shape: Shape,
  grid: Grid,
  asked?: ViewKind,
): { kind: ViewKind; caution?: string } {
  const hasSeries = grid.series.some(({ context }) => context);
  const scatters = hasSeries && plan.series?.use === 'against';
  if (scatters && plan.by.length === 1) return { kind: 'scatter' };
  const best =
    shape.order === 'cycle' && DIMENSIONS[plan.by[1]]?.time && !whyNot('heat', shape)
      ? 'heat'
      : bestKind(shape);
  const common = COMMON_KINDS.find((kind) => kind === asked);
  const reason = asked && (common ? whyNot(common, shape) : 'It belongs to another question.');
  if (asked && reason) return { kind: best, caution: `“${VIEW_NAMES[asked]}” does not fit here. ${reason}` };
  return {
    kind: asked ?? best,
    caution: scatters ? 'To plot against a series, split by time alone.' : undefined,
  };
}

function figuresOf(context: ViewContext, plan: Plan, { series, rows }: Grid): Headline[] {
  const { measures, cohort, sameDay } = plan;
  if (!divides(plan)) return measures.map((measure) => headline(context, measure, { cohort, sameDay }));
  return series.map(({ label, format }, at) => ({
    label,
    value: formatValue(rows[0].cells[at].value, format),
  }));
}

/** Slices are told apart by colour alone. */
export function withSliceColors(grid: Grid): Grid {
  return { ...grid, rows: grid.rows.map((row, at) => ({ ...row, color: row.color ?? paletteColor(at) })) };
}

/** Undefined for a pie and a table, which the frame draws itself. */
export function drawingOf(
  context: ViewContext,
  plan: Plan,
  grid: Grid,
  kind: ViewKind,
  shape: Shape,
): Drawing | undefined {
  if (kind === 'figure') return { kind: 'figures', figures: figuresOf(context, plan, grid) };
  if (kind === 'heat' || kind === 'scatter') return { kind, panels: panelsOf(plan, grid, true) };
  const chart = chartOf(kind, shape);
  if (!chart || chart.kind === 'pie') return undefined;
  const overlay =
    plan.series?.use === 'over' && shape.order !== null && grid.series.some((each) => each.context);
  // One area would hide another.
  return { kind: 'plot', chart, panels: panelsOf(plan, grid, kind === 'area'), ...(overlay && { overlay }) };
}
