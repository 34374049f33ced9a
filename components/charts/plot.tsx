'use client';

import type { ReactNode } from 'react';
import type { Data } from '@/lib/views/view';
import { ChartBox } from './chart-box';
import { plotGeometry, plotHeight, type Geometry, type PlotChart } from './plot-geometry';
import { PointerLayer } from './pointer-layer';

export interface PlotProps<C extends PlotChart> {
  label: string;
  chart: C;
  data: Data;
}

/** What bars and lines share: their size, their geometry and their tooltip. */
export function Plot({
  label,
  chart,
  data,
  children,
}: PlotProps<PlotChart> & { children: (geometry: Geometry) => ReactNode }): ReactNode {
  return (
    <ChartBox height={plotHeight(chart, data, false)} narrowHeight={plotHeight(chart, data, true)}>
      {(width) => {
        const geometry = plotGeometry(chart, data, width);
        const { horizontal, band, rowAt } = geometry;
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
            rowNear={({ x, y }) => nearest(horizontal ? y : x)}
            anchor={(row) => (horizontal ? { x: width, y: rowAt(row) + band / 2 } : { x: rowAt(row), y: 8 })}
          >
            {children(geometry)}
          </PointerLayer>
        );
      }}
    </ChartBox>
  );
}
