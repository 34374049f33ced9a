'use client';

import { Fragment, type ReactNode } from 'react';
import { Area, ComposedChart, Line, XAxis, YAxis } from 'recharts';
import { allPartial } from '@/lib/views/cell-flags';
import type { LinesChart } from '@/lib/views/view';
import { drawnSeries, fillOf } from './paint';
import { Plot, type PlotProps } from './plot';
import { PlotAxes, ReferenceLine } from './plot-axes';
import type { Geometry } from './plot-geometry';

type DrawingProps = Omit<PlotProps<LinesChart>, 'label'> & { geometry: Geometry };

const MOST_ROWS_WITH_DOTS = 26;

/** One point for each row, with the top of the stack so far where the series are stacked. */
function pointsOf({ chart, data, geometry }: DrawingProps, index: number): Record<string, unknown>[] {
  const dashed = !allPartial(data);
  const partial = (row: number): boolean =>
    dashed && row >= 0 && data.rows.at(row)?.cells[index].partial === true;
  return data.rows.map(({ x, cells }, row) => {
    const own = geometry.values[row][index];
    const floor = chart.stack
      ? geometry.values[row].slice(0, index).reduce<number>((sum, value) => sum + (value ?? 0), 0)
      : 0;
    const value = own === null ? null : floor + own;
    const { low, high } = cells[index];
    return {
      place: x ?? row,
      whole: partial(row) ? null : value,
      part: partial(row - 1) || partial(row) || partial(row + 1) ? value : null,
      area: value === null ? null : [floor, value],
      band: low === undefined ? null : [low, high],
    };
  });
}

function Dots({ chart, data, geometry, index }: DrawingProps & { index: number }): ReactNode {
  const { values, rowAt, valueAt } = geometry;
  const color = fillOf(data, undefined, data.series[index]);
  const everyRow = values.length <= MOST_ROWS_WITH_DOTS && !chart.step;
  return values.map(({ [index]: value }, row) => {
    // A point between two gaps has no line to show it.
    const alone = (values[row - 1]?.[index] ?? values[row + 1]?.[index] ?? null) === null;
    if (value === null || !(everyRow || alone)) return null;
    const { partial, small } = data.rows[row].cells[index];
    return (
      <circle
        key={row}
        cx={rowAt(row)}
        cy={valueAt(value)}
        r={2.5}
        fill={color}
        stroke={color}
        fillOpacity={partial || small ? 0 : 1}
      />
    );
  });
}

function LinesDrawing(props: DrawingProps): ReactNode {
  const { chart, data, geometry } = props;
  const { width, height, margin, domain, range } = geometry;
  const curve = {
    type: chart.step ? 'stepAfter' : 'linear',
    isAnimationActive: false,
    activeDot: false,
    dot: false,
    zIndex: 0,
  } as const;
  return (
    <ComposedChart width={width} height={height} margin={margin} accessibilityLayer={false}>
      <XAxis hide type="number" dataKey="place" domain={range} allowDataOverflow niceTicks="none" />
      <YAxis hide type="number" domain={domain} niceTicks="none" />
      <PlotAxes data={data} geometry={geometry} />
      {drawnSeries(data).map((index) => {
        const points = pointsOf(props, index);
        const color = fillOf(data, undefined, data.series[index]);
        const has = (key: string): boolean => points.some((point) => point[key] !== null);
        const line = { ...curve, data: points, stroke: color, strokeWidth: chart.stack ? 1 : 2 };
        const shade = { ...curve, data: points, stroke: 'none', fill: color };
        return (
          <Fragment key={index}>
            {has('band') && <Area {...shade} dataKey="band" fillOpacity={0.16} />}
            {(chart.area || chart.stack) && (
              <Area {...shade} dataKey="area" fillOpacity={chart.stack ? 0.8 : 0.14} />
            )}
            {has('part') && <Line {...line} dataKey="part" strokeDasharray="4 4" />}
            <Line {...line} dataKey="whole" />
            {!chart.stack && <Dots {...props} index={index} />}
          </Fragment>
        );
      })}
      <ReferenceLine geometry={geometry} reference={chart.reference} />
      {props.overlay?.(geometry)}
    </ComposedChart>
  );
}

export function Lines(props: PlotProps<LinesChart>): ReactNode {
  return <Plot {...props}>{(geometry) => <LinesDrawing {...props} geometry={geometry} />}</Plot>;
}
