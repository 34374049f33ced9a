'use client';

import { memo, useId, type ReactElement, type ReactNode } from 'react';
import { Bar, BarChart, XAxis, YAxis, type BarShapeProps } from 'recharts';
import { formatTick, formatValue } from '@/lib/format/numbers';
import { allPartial } from '@/lib/views/cell-flags';
import type { BarsChart } from '@/lib/views/view';
import { Hatch } from './hatch';
import { drawnSeries, fillOf } from './paint';
import { Plot, type PlotProps } from './plot';
import { PlotAxes, ReferenceLine } from './plot-axes';
import { LABEL_ABOVE_HEIGHT, widest, type Geometry } from './plot-geometry';
import { useOnePaint } from './use-one-paint';

type DrawingProps = Omit<PlotProps<BarsChart>, 'label'> & { geometry: Geometry };

/** Its shapes come with the data. As a prop, they would make Recharts draw every bar once more with the old data. */
const SeriesBars = memo(function SeriesBars({ place, stack }: { place: number; stack?: string }): ReactNode {
  return (
    <Bar
      dataKey={String(place)}
      stackId={stack}
      zIndex={0}
      isAnimationActive={false}
      shape={(bar: BarShapeProps) => bar.payload.shape(place, bar)}
    />
  );
});

function BarsDrawing({ chart, data, geometry, overlay }: DrawingProps): ReactNode {
  const hatch = useId();
  useOnePaint(data);
  const { width, height, margin, horizontal, labelsAbove, domain, values, format, band } = geometry;
  const drawn = drawnSeries(data);
  const sideBySide = chart.stack ? 1 : drawn.length;
  const hatched = !allPartial(data);
  const gap = band / sideBySide > 8 ? 2 : 0;
  const thickness = horizontal
    ? labelsAbove
      ? 11
      : 15
    : Math.min(64, Math.max(1, (band * 0.76) / sideBySide - gap));

  function shape(place: number, bar: BarShapeProps): ReactElement {
    const index = drawn[place];
    const row = data.rows.at(bar.originalDataIndex);
    const cell = row?.cells[index];
    if (!row || !cell || cell.value === null) return <g />;
    const box = {
      x: Math.min(bar.x, bar.x + bar.width),
      y: Math.min(bar.y, bar.y + bar.height) + (labelsAbove ? LABEL_ABOVE_HEIGHT / 2 - 1 : 0),
      width: Math.abs(bar.width),
      height: Math.abs(bar.height),
      rx: chart.stack ? 0 : Math.min(2.5, thickness / 4),
    };
    const top = formatTick(Math.round(cell.value), format);
    const marked = row.mark && !horizontal && index === drawn[0] && widest([top]) < band + 4;
    const cut = !chart.stack && cell.value > domain[1];
    return (
      <g data-series={index}>
        <rect
          {...box}
          className="recharts-rectangle"
          fill={fillOf(data, row, data.series[index])}
          opacity={cell.small ? 0.35 : undefined}
        />
        {hatched && cell.partial && <rect {...box} fill={`url(#${hatch})`} />}
        {horizontal && !chart.stack && (
          <text
            x={box.x + box.width + 6}
            y={box.y + box.height / 2 + 4}
            className={chart.reference && 'halo'}
          >
            {formatValue(cell.value, format)}
          </text>
        )}
        {cut && (
          <path
            d={
              horizontal
                ? `M${box.x + box.width - 12} ${box.y}l-4 ${box.height}`
                : `M${box.x} ${box.y + 12}l${box.width} -4`
            }
            stroke="var(--color-surface)"
            strokeWidth={3}
          />
        )}
        {(marked || (cut && !horizontal && band > 24)) && format !== 'rate' && (
          <text
            x={box.x + box.width / 2}
            y={box.y - 5}
            textAnchor="middle"
            className={cut ? undefined : 'fill-ink font-semibold'}
          >
            {top}
          </text>
        )}
      </g>
    );
  }

  const reference = <ReferenceLine geometry={geometry} reference={chart.reference} />;
  const [RowAxis, ValueAxis] = horizontal ? [YAxis, XAxis] : [XAxis, YAxis];
  return (
    <BarChart
      width={width}
      height={height}
      margin={margin}
      layout={horizontal ? 'vertical' : 'horizontal'}
      data={values.map((row, place) => ({
        // As parts of the axis, which then stays as it is: Recharts waits for a frame after a change of axis.
        ...drawn.map((index) => row[index] && Math.min(row[index] / domain[1], 1)),
        place,
        shape,
      }))}
      barSize={thickness}
      barGap={horizontal ? 2 : gap}
      accessibilityLayer={false}
    >
      <Hatch id={hatch} />
      <RowAxis hide type="category" dataKey="place" />
      <ValueAxis hide type="number" domain={[domain[0] / domain[1], 1]} niceTicks="none" />
      <PlotAxes data={data} geometry={geometry} />
      {/* Horizontal bars end in their values, which the line must not strike through. */}
      {horizontal && reference}
      {drawn.map((_, place) => (
        <SeriesBars key={place} place={place} stack={chart.stack} />
      ))}
      {!horizontal && reference}
      {overlay?.(geometry)}
    </BarChart>
  );
}

export function Bars(props: PlotProps<BarsChart>): ReactNode {
  return <Plot {...props}>{(geometry) => <BarsDrawing {...props} geometry={geometry} />}</Plot>;
}
