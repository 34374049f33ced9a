'use client';

import type { ReactElement, ReactNode } from 'react';
import { Pie as Slices, PieChart, Sector, type PieSectorShapeProps } from 'recharts';
import type { Data } from '@/lib/views/view';
import { ChartBox } from './chart-box';
import { fillOf } from './paint';
import { PointerLayer } from './pointer-layer';

const SIZE = 190;
const NO_MARGIN = {};

function sliceShape({
  cx,
  cy,
  outerRadius,
  startAngle,
  endAngle,
  index,
  payload,
}: PieSectorShapeProps): ReactElement {
  return (
    <Sector
      {...{ cx, cy, outerRadius, startAngle, endAngle }}
      {...payload.look}
      data-row={index}
      stroke="var(--color-surface)"
      strokeLinejoin="round"
    />
  );
}

/** The first series as slices. The table beside it is its legend. */
export function Pie({ label, data }: { label: string; data: Data }): ReactNode {
  const slices = data.rows.map((row) => ({
    value: row.cells[0].value ?? 0,
    look: {
      fill: fillOf(data, row, data.series[0]),
      fillOpacity: row.cells[0].small ? 0.35 : 1,
      strokeWidth: data.rows.length > 1 ? 1.5 : 0,
    },
  }));
  return (
    <ChartBox height={SIZE} className="mx-auto max-w-48">
      {(width) => (
        <PointerLayer label={label} data={data} width={width} anchor={() => ({ x: 0, y: SIZE })}>
          <PieChart width={width} height={SIZE} margin={NO_MARGIN} data={slices} accessibilityLayer={false}>
            <Slices
              dataKey="value"
              startAngle={90}
              endAngle={-270}
              outerRadius={Math.min(width, SIZE) / 2 - 1}
              rootTabIndex={-1}
              zIndex={0}
              isAnimationActive={false}
              shape={sliceShape}
            />
          </PieChart>
        </PointerLayer>
      )}
    </ChartBox>
  );
}
