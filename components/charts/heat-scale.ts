import { formatValue, type NumberFormat } from '@/lib/format/numbers';
import type { Data } from '@/lib/views/view';

export const SHADES = 5;

export interface HeatScale {
  /** From 1. Shade 0 is for a count of none at all, so that one never looks like none. */
  shadeOf: (value: number) => number;
  key: { shade: number; label: string }[];
}

function rangeWords(ends: number[], format: NumberFormat): string {
  return [...new Set(ends.map((end) => formatValue(end, format)))].join('–').replace(/ days?–/, '–');
}

/** Equal steps over the named groups that can be trusted. Anything beyond them takes the nearest shade. */
export function heatScale({ series, rows }: Data): HeatScale {
  const { format } = series[0];
  const cells = rows.flatMap((row) =>
    row.cells.flatMap(({ value, small }, at) =>
      value === null ? [] : [{ value, odd: small ?? row.rest ?? series[at].rest }],
    ),
  );
  const setters = (
    cells.some(({ odd, value }) => !odd && value) ? cells.filter(({ odd }) => !odd) : cells
  ).map(({ value }) => value);
  if (setters.length === 0) return { shadeOf: () => 0, key: [] };
  const [least, most] = [Math.min(...setters), Math.max(...setters)];
  const counts = format === 'count';
  const [start, step] = counts
    ? [0, Math.max(1, Math.ceil(most / SHADES))]
    : [least, (most - least) / SHADES || 1];
  const last = Math.min(SHADES, Math.max(1, Math.ceil((most - start) / step)));
  const beyond = cells.some(({ value, odd }) => odd && value > most && counts);
  const key = Array.from({ length: last }, (_, at) => {
    const low = start + at * step + Number(counts);
    const open = beyond && at === last - 1;
    const ends = open ? [low] : [low, Math.min(most, start + (at + 1) * step)];
    return { shade: at + 1, label: `${rangeWords(ends, format)}${open ? ' or more' : ''}` };
  });
  return {
    shadeOf: (value) =>
      counts && value === 0 ? 0 : Math.min(last, Math.max(1, Math.ceil((value - start) / step))),
    key: counts ? [{ shade: 0, label: '0' }, ...key] : key,
  };
}
