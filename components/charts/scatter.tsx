'use client';

import type { ReactNode } from 'react';
import { FLAGS } from '@/lib/views/cell-flags';
import type { Data, LinesChart } from '@/lib/views/view';
import { paint } from './paint';
import { Plot } from './plot';
import { PlotAxes } from './plot-axes';

const CHART: LinesChart = { kind: 'lines' };
const MOST_LARGE_DOTS = 300;

/** A dot for each row that has both figures: the first series up, and the context series across. */
export function Scatter({ label, data }: { label: string; data: Data }): ReactNode {
  const [up, across] = [data.series[0], data.series.findIndex(({ context }) => context)];
  const rows = data.rows
    .flatMap((row) => {
      const [x, y] = [row.cells[across].value, row.cells[0].value];
      return x === null || y === null || row.rest ? [] : [{ ...row, x }];
    })
    .sort((a, b) => a.x - b.x);
  if (rows.length === 0) return <p className="py-12 text-center text-muted">No period has both figures.</p>;
  const series = data.series.map((each, at) => (at === 0 ? each : { ...each, tableOnly: true as const }));
  const points = { ...data, series, rows };
  const color = paint(up.color);
  const flags = (['partial', 'small'] as const).filter((flag) => rows.some(({ cells }) => cells[0][flag]));
  return (
    <>
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-[0.8125rem]" data-legend>
        <li className="font-medium">Up: {up.label}</li>
        <li className="font-medium">Across: {data.series[across].label}</li>
        {flags.length > 0 && (
          <li className="text-muted">Hollow: {flags.map((flag) => FLAGS[flag]).join(', or ')}</li>
        )}
      </ul>
      <Plot label={label} chart={CHART} data={points}>
        {(geometry) => (
          <svg
            width={geometry.width}
            height={geometry.height}
            viewBox={`0 0 ${geometry.width} ${geometry.height}`}
          >
            <PlotAxes data={points} geometry={geometry} />
            {rows.map(({ cells: [{ value, partial, small }] }, row) => (
              <circle
                key={row}
                data-row={row}
                cx={geometry.rowAt(row)}
                cy={geometry.valueAt(value ?? 0)}
                r={rows.length > MOST_LARGE_DOTS ? 2 : 4}
                fill={color}
                fillOpacity={partial || small ? 0 : 0.55}
                stroke={partial || small ? color : undefined}
              />
            ))}
          </svg>
        )}
      </Plot>
    </>
  );
}
