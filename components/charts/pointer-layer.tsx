'use client';

import {
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { useNavigate } from '@/components/shell/navigation';
import { countOfPlural, formatValue } from '@/lib/format/numbers';
import { bandWords, cellFlags } from '@/lib/views/cell-flags';
import { withParams } from '@/lib/views/links';
import type { Data, Row } from '@/lib/views/view';
import { fillOf } from './paint';

interface Point {
  x: number;
  y: number;
}

/** A point, or with a size, the part of the chart that is a row's. */
export interface Anchor extends Point {
  width?: number;
  height?: number;
}

interface PointerLayerProps {
  label: string;
  data: Data;
  width: number;
  /** By row and series, where the chart draws shares of the figures. */
  shares?: (number | null)[][];
  /** The row at a point of the chart, for marks that don't name theirs in `data-row`. */
  rowNear?: (point: Point) => number;
  /** What a row's tooltip stands beside. An area is shaded. */
  anchor: (row: number) => Anchor;
  children: ReactNode;
}

const TOOLTIP_WIDTH = 208;
const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function RowDetails({ data, row, shares }: { data: Data; row: Row; shares?: (number | null)[] }): ReactNode {
  return (
    <>
      <p className="font-semibold">{row.mark ? `${row.label} · ${row.mark}` : row.label}</p>
      {data.series.map((series, index) => {
        const cell = row.cells[index];
        if (cell.unknown === 'nothing_to_count' && data.series.length > 1) return null;
        const base = cell.base === undefined ? [] : [countOfPlural(cell.base, series.baseNoun ?? '')];
        if (shares?.[index]) base.push(formatValue(shares[index], 'rate'));
        return (
          <div key={index} className="mt-1 flex flex-wrap items-baseline">
            {!series.tableOnly && (
              <span className="swatch" style={{ background: fillOf(data, row, series) }} />
            )}
            <span className="mr-auto pr-4">{series.label} </span>
            <b className="font-semibold">
              {cell.value === null ? 'Unknown' : formatValue(cell.value, series.format)}
            </b>
            <span className="w-full text-xs text-muted">
              {' '}
              {[...base, ...bandWords(cell, series.format), ...cellFlags(cell)].join(', ')}
            </span>
          </div>
        );
      })}
    </>
  );
}

function tooltipPlace({ x: left, y: top, width = 0, height = 0 }: Anchor, chartWidth: number): CSSProperties {
  const last = chartWidth - TOOLTIP_WIDTH;
  if (width > height) return { left: Math.max(0, last), top: top + height, width: TOOLTIP_WIDTH };
  const beside = left > chartWidth / 2 ? left - TOOLTIP_WIDTH - 6 : Math.min(left + width + 6, last);
  return { left: Math.max(0, beside), top, width: TOOLTIP_WIDTH };
}

function markIndex({ target }: MouseEvent, name: string): number | undefined {
  const text =
    target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null;
  return text ? Number(text) : undefined;
}

/** The tooltip and click-to-filter, by mouse, touch and keyboard. Its state never redraws the chart inside it. */
export function PointerLayer({
  label,
  data,
  width,
  shares,
  rowNear,
  anchor,
  children,
}: PointerLayerProps): ReactNode {
  const navigate = useNavigate();
  const [active, setActive] = useState<number>();
  const firstTouch = useRef(false);
  const row = active === undefined ? undefined : data.rows.at(active);
  const at = row && active !== undefined ? anchor(active) : undefined;

  function rowOf(event: MouseEvent): number | undefined {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return markIndex(event, 'row') ?? rowNear?.({ x: event.clientX - left, y: event.clientY - top });
  }

  function filterBy(index?: number, series?: number): void {
    const ofRow = index === undefined ? undefined : data.rows[index]?.filter;
    if (!ofRow) return;
    setActive(undefined);
    navigate(withParams((series !== undefined && data.series[series].filter) || '', ofRow));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) setActive(Math.max(0, Math.min(data.rows.length - 1, (active ?? -step) + step)));
    else if (event.key === 'Enter') filterBy(active);
    else if (event.key === 'Escape') setActive(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <div
      role="application"
      aria-roledescription="chart"
      aria-label={`${label} Arrow keys read the figures, and Enter filters the page.`}
      tabIndex={0}
      className={row?.filter ? 'cursor-pointer' : undefined}
      onKeyDown={onKeyDown}
      onBlur={() => setActive(undefined)}
      onPointerMove={(event) => event.pointerType === 'mouse' && setActive(rowOf(event))}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setActive(undefined)}
      // A finger can't hover, so its first tap shows the figures and its second filters.
      onPointerDown={(event) =>
        (firstTouch.current = event.pointerType !== 'mouse' && rowOf(event) !== active)
      }
      onClick={(event) =>
        firstTouch.current ? setActive(rowOf(event)) : filterBy(rowOf(event), markIndex(event, 'series'))
      }
    >
      {at?.width && (
        <div
          className="absolute rounded-sm bg-ink/8 print:hidden"
          style={{ left: at.x, top: at.y, width: at.width, height: at.height }}
        />
      )}
      <div aria-hidden>{children}</div>
      <div aria-live="polite" className="print:hidden">
        {row && at && (
          <div
            className="pointer-events-none absolute z-10 rounded-lg border bg-surface px-3 py-2 text-[0.8125rem] shadow-lg"
            style={tooltipPlace(at, width)}
          >
            <RowDetails data={data} row={row} shares={shares?.[active ?? 0]} />
          </div>
        )}
      </div>
    </div>
  );
}
