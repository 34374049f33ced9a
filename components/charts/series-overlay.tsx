import type { ReactNode } from 'react';
import { formatTick } from '@/lib/format/numbers';
import type { Geometry } from './plot-geometry';

/** No measure is drawn in this colour. */
export const OVERLAY_COLOR = 'var(--color-ink)';

const ROUND_STEPS = [1, 2, 2.5, 5, 10, 20];

/** As many round ticks as the chart's own axis has, so that both axes share its grid lines. */
function ticksFor(known: number[], count: number): number[] {
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const low = least > 0 && least < most / 2 ? 0 : least;
  const rough = (most - low || Math.abs(most) || 1) / (count - 1);
  const steps = ROUND_STEPS.map((step) => step * 10 ** Math.floor(Math.log10(rough)));
  const startOf = (step: number): number => Math.floor(low / step) * step;
  const step = steps.find((each) => startOf(each) + each * (count - 1) >= most) ?? steps[steps.length - 1];
  return Array.from({ length: count }, (_, at) => startOf(step) + at * step);
}

/** A line with its own axis, on the right. It breaks where a value is missing. */
export function SeriesOverlay({
  values,
  geometry,
}: {
  values: (number | null)[];
  geometry: Geometry;
}): ReactNode {
  const { width, margin, rowAt, valueAt, ticks: own } = geometry;
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return null;
  const ticks = ticksFor(known, Math.max(2, own.length));
  const [bottom, top] = [valueAt(own[0]), valueAt(own[own.length - 1])];
  const y = (value: number): number =>
    bottom + ((value - ticks[0]) / (ticks[ticks.length - 1] - ticks[0])) * (top - bottom);
  const path = values
    .map((value, row) => {
      if (value === null) return '';
      const point = `${rowAt(row).toFixed(1)} ${y(value).toFixed(1)}`;
      // A step of no length gives a value between two gaps a dot.
      return (values[row - 1] ?? null) === null ? `M${point}h0` : `L${point}`;
    })
    .join('');
  const line = { d: path, fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const;
  const dense = values.length > width / 2;
  return (
    <>
      {!dense && <path {...line} stroke="var(--color-surface)" strokeWidth={4.5} />}
      <path {...line} data-overlay stroke={OVERLAY_COLOR} strokeWidth={dense ? 0.75 : 2} />
      {ticks.map((tick) => (
        <text key={tick} x={width - margin.right + 8} y={y(tick) + 4} className="fill-ink">
          {Math.abs(tick) >= 1e5 && Math.abs(tick) < 1e6
            ? `${formatTick(tick / 1000, 'mean')}K`
            : formatTick(tick, 'mean')}
        </text>
      ))}
    </>
  );
}
