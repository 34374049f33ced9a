'use client';

import { useId, type ReactNode } from 'react';
import { formatValue } from '@/lib/format/numbers';
import { allPartial, FLAGS } from '@/lib/views/cell-flags';
import type { Data } from '@/lib/views/view';
import { cellMark } from './cell-marks';
import { ChartBox } from './chart-box';
import { Hatch } from './hatch';
import { heatScale, SHADES } from './heat-scale';
import { paint } from './paint';
import { NARROW_WIDTH, widest } from './plot-geometry';
import { PointerLayer } from './pointer-layer';

interface HeatMapProps {
  label: string;
  /** What the cells count. */
  measure: string;
  data: Data;
  /** Goes between the names of a cell's row and column. */
  joiner?: string;
}

interface Layout {
  left: number;
  top: number;
  tilted?: boolean;
  /** The lines of each column's name. */
  headings: string[][];
}

const [GAP, CHARACTER, LINE_HEIGHT, PHONE_WIDTH] = [2, 6.3, 14, 290];
const MOST_LINES = 3;
const MOST_TALL_ROWS = 24;
const MOST_TILTED = 14;

function fillOf(shade: number): string {
  if (shade === 0) return 'var(--color-sunken)';
  const strength = 22 + ((shade - 1) * 78) / (SHADES - 1);
  return `color-mix(in srgb, ${paint('indigo')} ${strength}%, var(--color-surface))`;
}

function cutTo(text: string, width: number): string {
  return widest([text]) > width ? `${text.slice(0, Math.floor(width / CHARACTER) - 1)}…` : text;
}

function linesOf(text: string, width: number): string[] {
  return text.split(' ').reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && widest([longer]) <= width ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

/** Decided for the least width of its kind, since the height is needed before the width is known. */
function layoutOf({ rows, series }: Data, narrow: boolean): Layout {
  const width = narrow ? PHONE_WIDTH : NARROW_WIDTH;
  const left = Math.min(width * 0.36, widest(rows.map(({ label, short }) => short ?? label)) + 14);
  const labels = series.map(({ label }) => label);
  const step = (width - left) / series.length - 4;
  const wrapped = labels.map((label) => linesOf(label, step));
  const lines = Math.max(...wrapped.map(({ length }) => length));
  if (lines <= MOST_LINES && widest(wrapped.flat()) <= step)
    return { left, top: 8 + lines * LINE_HEIGHT, headings: wrapped };
  // Hours and months can be skipped without loss. Names can't.
  const dated = series.length > MOST_TILTED && labels.every((label) => /\d|^No time$/.test(label));
  const top = dated ? 8 + LINE_HEIGHT : Math.min(150, widest(labels)) + 16;
  return {
    left,
    top,
    tilted: !dated,
    headings: labels.map((label) => [dated ? label : cutTo(label, top - 10)]),
  };
}

/** The rows down, the series across, stronger for more. */
export function HeatMap({ label, measure, data, joiner = ', ' }: HeatMapProps): ReactNode {
  const hatch = useId();
  const { rows, series } = data;
  const [{ format, baseNoun }] = series;
  const marks = rows.flatMap((row) => series.map((_, column) => cellMark(data, row, column, joiner)));
  const cells = marks.map((mark) => mark.cells[0]);
  const { shadeOf, key } = heatScale(data);
  const hatched = !allPartial(data) || cells.some(({ value, partial }) => value && !partial);
  const rowHeight = rows.length > MOST_TALL_ROWS ? 18 : 32;
  const heightOf = (narrow: boolean): number => layoutOf(data, narrow).top + rows.length * rowHeight;
  const texts = cells.map(({ value }) =>
    value === null ? '' : formatValue(value, format).replace(/ days?/, ''),
  );
  const notes = [
    cells.some(({ partial }) => partial) &&
      (hatched ? `Hatched: ${FLAGS.partial}` : 'The files cover only part of this period'),
    cells.some(({ small }) => small) && `Outlined: ${FLAGS.small}`,
    cells.some(({ value }) => value === null) && 'Blank: no figure',
  ].filter((note) => note !== false);

  function draw(width: number): ReactNode {
    const narrow = width < NARROW_WIDTH;
    const { left, top, tilted, headings } = layoutOf(data, narrow);
    const [step, height] = [(width - left) / series.length, heightOf(narrow)];
    const every = tilted ? Math.ceil(12 / step) : Math.ceil((widest(headings.flat()) + 4) / step);
    const box = (mark: number): { x: number; y: number; width: number; height: number } => ({
      x: left + (mark % series.length) * step,
      y: top + Math.floor(mark / series.length) * rowHeight,
      width: step - GAP,
      height: rowHeight - GAP,
    });
    const written = widest(texts) + 6 < step;
    return (
      <PointerLayer
        label={label}
        data={{ heading: '', series: [{ label: measure, format, baseNoun, tableOnly: true }], rows: marks }}
        width={width}
        anchor={box}
      >
        <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
          <Hatch id={hatch} />
          {rows.flatMap((row, place) => {
            const [first, ...more] =
              rowHeight < 2 * LINE_HEIGHT ? [row.label] : linesOf(row.short ?? row.label, left - 6);
            return [first, ...(more.length > 0 ? [more.join(' ')] : [])].map((line, at, lines) => (
              <text
                key={`${place} ${at}`}
                y={top + (place + 0.5) * rowHeight + 3 + (at - (lines.length - 1) / 2) * LINE_HEIGHT}
                className="fill-ink"
              >
                {cutTo(line, left - 6)}
              </text>
            ));
          })}
          {headings.map(
            (lines, place) =>
              place % every === 0 && (
                <g
                  key={place}
                  transform={`translate(${box(place).x + (tilted || every === 1 ? step / 2 : 0)} ${top - 8})${tilted ? ' translate(4) rotate(-90)' : ''}`}
                  textAnchor={!tilted && every === 1 ? 'middle' : 'start'}
                >
                  {lines.map((line, at) => (
                    <text key={at} y={(at + 1 - lines.length) * LINE_HEIGHT}>
                      {line}
                    </text>
                  ))}
                </g>
              ),
          )}
          {cells.map(({ value, small, partial }, mark) => {
            const at = box(mark);
            const shade = value === null || small ? null : shadeOf(value);
            return (
              <g key={mark} data-row={mark}>
                <rect
                  {...at}
                  rx={3}
                  style={{ fill: shade === null ? 'transparent' : fillOf(shade) }}
                  stroke={small && 'var(--color-line)'}
                />
                {hatched && partial && <rect {...at} fill={`url(#${hatch})`} opacity={0.45} />}
                {written && (
                  <text
                    x={at.x + at.width / 2}
                    y={at.y + at.height / 2 + 4}
                    textAnchor="middle"
                    style={shade ? { fill: shade > 3 ? '#fff' : 'var(--color-ink)' } : undefined}
                  >
                    {texts[mark]}
                  </text>
                )}
              </g>
            );
          })}
        </svg>
      </PointerLayer>
    );
  }

  return (
    <>
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-[0.8125rem]" data-legend>
        <li className="font-medium">{measure}</li>
        {key.map(({ shade, label }) => (
          <li key={shade}>
            <span className="swatch" style={{ background: fillOf(shade) }} />
            {label}
          </li>
        ))}
        {notes.map((note) => (
          <li key={note} className="text-muted">
            {note}
          </li>
        ))}
      </ul>
      <ChartBox height={heightOf(false)} narrowHeight={heightOf(true)}>
        {draw}
      </ChartBox>
    </>
  );
}
