'use client';

import type { ReactNode } from 'react';
import { Pie as Slices, PieChart, Sector, type PieSectorShapeProps } from 'recharts';
import type { Data } from '@/lib/views/view';
import { ChartBox } from './chart-box';
import { fillOf } from './paint';
import { PointerLayer } from './pointer-layer';

const SIZE = 190;

/** The first series as slices. The table beside it is its legend. */
export function Pie({ label, data }: { label: string; data: Data }): ReactNode {
  return (
    <ChartBox height={SIZE} className="mx-auto max-w-48">
      {(width) => (
        <PointerLayer label={label} data={data} width={width} anchor={() => ({ x: 0, y: SIZE })}>
          <PieChart width={width} height={SIZE} margin={{}} accessibilityLayer={false}>
            <Slices
              data={data.rows.map(({ cells }) => ({ value: cells[0].value ?? 0 }))}
              dataKey="value"
              startAngle={90}
              endAngle={-270}
              outerRadius={Math.min(width, SIZE) / 2 - 1}
              rootTabIndex={-1}
              isAnimationActive={false}
              shape={({ cx, cy, outerRadius, startAngle, endAngle, index }: PieSectorShapeProps) => (
                <Sector
                  {...{ cx, cy, outerRadius, startAngle, endAngle }}
                  data-row={index}
                  fill={fillOf(data, data.rows.at(index), data.series[0])}
                  fillOpacity={data.rows.at(index)?.cells[0].small ? 0.35 : 1}
                  stroke="var(--color-surface)"
                  strokeWidth={data.rows.length > 1 ? 1.5 : 0}
                  strokeLinejoin="round"
                />
              )}
            />
          </PieChart>
        </PointerLayer>
      )}
    </ChartBox>
  );
}
