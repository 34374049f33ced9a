import type { ReactNode } from 'react';
import { getNiceTickValues } from 'recharts';
import { formatTick } from '@/lib/format/numbers';
import { arePeriods } from '@/lib/views/cell-flags';
import type { Data, Reference } from '@/lib/views/view';
import { widest, type Geometry } from './plot-geometry';

interface AxesProps {
  data: Data;
  geometry: Geometry;
}

function lineAt({ horizontal, margin, width, height, valueAt }: Geometry, value: number): string {
  const at = Math.round(valueAt(value)) + 0.5;
  return horizontal
    ? `M${at} ${margin.top}V${height - margin.bottom}`
    : `M${margin.left} ${at}H${width - margin.right}`;
}

function ValueAxis({ geometry }: Pick<AxesProps, 'geometry'>): ReactNode {
  const { ticks, horizontal, labelsAbove, margin, height, format, valueAt } = geometry;
  // Horizontal bars that carry their own values need no axis.
  if (margin.bottom === 0) return null;
  return (
    <g textAnchor={horizontal ? 'middle' : 'end'}>
      {!labelsAbove && (
        <path d={ticks.map((tick) => lineAt(geometry, tick)).join('')} stroke="var(--color-line)" />
      )}
      {ticks.map((tick) => (
        <text
          key={tick}
          x={horizontal ? valueAt(tick) : margin.left - 8}
          y={horizontal ? height - 6 : valueAt(tick) + 4}
        >
          {formatTick(tick, format)}
        </text>
      ))}
    </g>
  );
}

function SideLabels({ data, geometry }: AxesProps): ReactNode {
  const { labelsAbove, margin, band, rowAt } = geometry;
  return (
    <g textAnchor={labelsAbove ? 'start' : 'end'} fontSize={13}>
      {data.rows.map(({ label }, row) => (
        <text
          key={row}
          x={labelsAbove ? 0 : margin.left - 10}
          y={labelsAbove ? rowAt(row) - band / 2 + 15 : rowAt(row) + 4}
          className="halo fill-ink"
        >
          {label}
        </text>
      ))}
    </g>
  );
}

/** As many whole labels as fit, evenly spaced. */
function bottomLabels({ data, geometry }: AxesProps): { at: number; text: string }[] {
  const { tilted, band, range, placeAt, rowAt } = geometry;
  if (data.rows[0].x !== undefined) {
    const ticks = getNiceTickValues(
      range,
      7,
      data.rows.some(({ x = 0 }) => x % 1),
      'snap125',
    ).filter((tick) => tick >= range[0] && tick <= range[1]);
    return ticks.map((tick) => ({ at: placeAt(tick), text: formatTick(tick, 'count') }));
  }
  const labels = data.rows.map(({ label, short }) => short ?? label);
  const room = widest(labels);
  const every = tilted || room + (arePeriods(data.rows) ? 8 : 2) <= band ? 1 : Math.ceil((room + 14) / band);
  return labels
    .flatMap((text, row) => (row % every === 0 ? [{ at: rowAt(row), text }] : []))
    .filter(({ at }) => tilted || at + room / 2 <= geometry.width + 12);
}

/** Drawn from the known geometry: Recharts' own axes measure each label in the page, and render twice. */
export function PlotAxes({ data, geometry }: AxesProps): ReactNode {
  const { horizontal, tilted, height, margin } = geometry;
  return (
    <>
      <ValueAxis geometry={geometry} />
      {horizontal ? (
        <SideLabels data={data} geometry={geometry} />
      ) : (
        <g textAnchor={tilted ? 'end' : 'middle'}>
          {bottomLabels({ data, geometry }).map(({ at, text }) => (
            <text
              key={at}
              transform={`translate(${at} ${height - margin.bottom})${tilted ? ' translate(4 11) rotate(-50)' : ''}`}
              y={tilted ? 0 : 19}
            >
              {text}
            </text>
          ))}
        </g>
      )}
    </>
  );
}

export function ReferenceLine({
  geometry,
  reference,
}: {
  geometry: Geometry;
  reference?: Reference;
}): ReactNode {
  const { horizontal, width, margin, valueAt } = geometry;
  if (!reference) return null;
  return (
    <>
      <path d={lineAt(geometry, reference.value)} stroke="var(--color-ink)" strokeDasharray="2 3" />
      <text
        x={horizontal ? valueAt(reference.value) : width - margin.right}
        y={horizontal ? 12 : valueAt(reference.value) - 6}
        textAnchor="end"
        className="halo fill-ink font-medium"
      >
        {reference.label}
      </text>
    </>
  );
}
