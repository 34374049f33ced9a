'use client';

import type { ReactNode } from 'react';
import { formatCount } from '@/lib/format/numbers';
import type { Data, View } from '@/lib/views/view';
import { cellMark, intakeMarks } from './cell-marks';
import { ChartBox } from './chart-box';
import { paint } from './paint';
import { PointerLayer } from './pointer-layer';

const [LEFT, BOTTOM, ROW_HEIGHT, GAP] = [34, 22, 32, 2];
const SHADES = 5;
const LABEL_WIDTH = 44;

/** Shade 0 is for none at all, so that one intake never looks like none. */
function fillOf(data: Data, shade: number): string {
  if (shade === 0) return 'var(--color-sunken)';
  const strength = 22 + ((shade - 1) * 78) / (SHADES - 1);
  return `color-mix(in srgb, ${paint(data.series[0].color)} ${strength}%, var(--color-surface))`;
}

function Key({ data, perShade, most }: { data: Data; perShade: number; most: number }): ReactNode {
  const shades = Array.from({ length: Math.ceil(most / perShade) + 1 }, (_, shade) => {
    const [low, high] = [Math.max(0, (shade - 1) * perShade + 1), Math.min(most, shade * perShade)];
    return [...new Set([low, high])].map(formatCount).join('–');
  });
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 text-[0.8125rem]" data-legend>
      <li className="font-medium">Intakes</li>
      {shades.map((label, shade) => (
        <li key={shade}>
          <span className="swatch" style={{ background: fillOf(data, shade) }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

/** A grid of counts: the rows down, the series across, stronger for more. */
export function HeatMap({ view: { question, data } }: { view: View }): ReactNode {
  const { rows, series } = data;
  const marks = rows.flatMap((row) => series.map((_, column) => cellMark(data, row, column, 'at')));
  const counts = marks.map(({ cells }) => cells[0].value ?? 0);
  const most = Math.max(...counts);
  const perShade = Math.ceil(most / SHADES);
  const height = rows.length * ROW_HEIGHT + BOTTOM;

  function draw(width: number): ReactNode {
    const step = (width - LEFT) / series.length;
    const labelEvery = [1, 2, 3, 4].find((every) => every * step >= LABEL_WIDTH) ?? 6;
    const corner = (mark: number): { x: number; y: number } => ({
      x: LEFT + (mark % series.length) * step,
      y: Math.floor(mark / series.length) * ROW_HEIGHT,
    });
    const centered = labelEvery === 1;
    return (
      <PointerLayer
        label={question}
        data={intakeMarks(marks)}
        width={width}
        anchor={(mark) => ({ ...corner(mark), width: step - GAP, height: ROW_HEIGHT - GAP })}
      >
        <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
          {rows.map(({ label, short }, row) => (
            <text key={label} y={(row + 0.5) * ROW_HEIGHT + 3}>
              {short ?? label}
            </text>
          ))}
          {series.map(
            ({ label }, column) =>
              column % labelEvery === 0 && (
                <text
                  key={label}
                  x={corner(column).x + (centered ? step / 2 : 0)}
                  y={height - 6}
                  textAnchor={centered ? 'middle' : 'start'}
                >
                  {label}
                </text>
              ),
          )}
          {counts.map((count, mark) => (
            <rect
              key={mark}
              data-row={mark}
              {...corner(mark)}
              width={step - GAP}
              height={ROW_HEIGHT - GAP}
              rx={3}
              style={{ fill: fillOf(data, Math.ceil(count / perShade)) }}
            />
          ))}
        </svg>
      </PointerLayer>
    );
  }

  return (
    <>
      <Key data={data} perShade={perShade} most={most} />
      <ChartBox height={height}>{draw}</ChartBox>
    </>
  );
}
