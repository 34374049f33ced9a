'use client';

import type { ReactNode } from 'react';
import type { Data } from '@/lib/views/view';
import { ChartBox } from './chart-box';
import { plotGeometry, plotHeight, type Geometry, type PlotChart } from './plot-geometry';
import { PointerLayer, type Anchor } from './pointer-layer';

export interface PlotProps<C extends PlotChart> {
  label: string;
  chart: C;
  data: Data;
  /** Drawn over the bars or lines, with room for its axis on the right. */
  overlay?: (geometry: Geometry) => ReactNode;
}

function areaOf({ horizontal, width, height, margin, band, rowAt }: Geometry, row: number): Anchor {
  const size = Math.max(2, Math.min(band, 200));
  const start = rowAt(row) - size / 2;
  return horizontal
    ? { x: 0, y: start, width, height: size }
    : { x: start, y: margin.top, width: size, height: height - margin.top - margin.bottom };
}

/** What bars and lines share: their size, their geometry and their tooltip. */
export function Plot({
  label,
  chart,
  data,
  overlay,
  children,
}: PlotProps<PlotChart> & { children: (geometry: Geometry) => ReactNode }): ReactNode {
  return (
    <ChartBox height={plotHeight(chart, data, false)} narrowHeight={plotHeight(chart, data, true)}>
      {(width) => {
        const geometry = plotGeometry(chart, data, width, overlay ? 48 : 8);
        const { horizontal, rowAt } = geometry;
        const nearest = (at: number): number =>
          data.rows.reduce(
            (best, _, row) => (Math.abs(rowAt(row) - at) < Math.abs(rowAt(best) - at) ? row : best),
            0,
          );
        return (
          <PointerLayer
            label={label}
            data={data}
            width={width}
            shares={chart.stack === 'share' ? geometry.values : undefined}
            rowNear={({ x, y }) => nearest(horizontal ? y : x)}
            anchor={(row) => areaOf(geometry, row)}
          >
            {children(geometry)}
          </PointerLayer>
        );
      }}
    </ChartBox>
  );
}
