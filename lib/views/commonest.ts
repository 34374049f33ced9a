import { countOf, formatCount, formatRate } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import type { Data } from './view';

export interface Part {
  label: string;
  count: number;
}

const MOST_TIES_NAMED = 3;

export function totalOf(parts: readonly Part[]): number {
  return parts.reduce((sum, { count }) => sum + count, 0);
}

/** The largest part, and any that tie with it. */
export function largest<P extends Part>(parts: readonly P[]): P[] {
  const most = parts.reduce((max, { count }) => Math.max(max, count), 0);
  return parts.filter(({ count }) => count === most);
}

/** Each series added up over the rows. */
export function seriesTotals({ series, rows }: Data): Part[] {
  return series.map(({ label }, index) => ({
    label,
    count: rows.reduce((sum, { cells }) => sum + (cells[index].value ?? 0), 0),
  }));
}

/** `The most common outcome is adoption: 3 of 4 outcomes (75.0%).` The total may hold more than the parts. */
export function commonest(
  parts: readonly Part[],
  what: string,
  record: string,
  total = totalOf(parts),
): string {
  const top = largest(parts);
  const [{ label, count }] = top;
  const share = `${formatCount(count)} of ${countOf(total, record)} (${formatRate(count / total)})`;
  if (top.length === 1) return `The most common ${what} is ${label}: ${share}.`;
  const names =
    top.length > MOST_TIES_NAMED
      ? `${label} and ${countOf(top.length - 1, 'other')}`
      : listOf(top.map((part) => part.label));
  return `The most common ${what} is a tie between ${names}, each with ${share}.`;
}
