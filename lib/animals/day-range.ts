import { NONE } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import { countOf, formatCount } from '@/lib/format/numbers';

/** Nights in care, with both ends inside. In a URL it is `days=8-14`, `days=30-` or `days=unknown`. */
export interface DayRange {
  least: number;
  most: number;
}

export const UNKNOWN_DAYS: DayRange = { least: NONE, most: NONE };

export function readDayRange(params: URLSearchParams): DayRange | null {
  const text = params.get('days');
  if (!text) return null;
  if (text === 'unknown') return UNKNOWN_DAYS;
  const [, least, most] = /^(\d{1,5})-(\d{0,5})$/.exec(text) ?? [];
  const range = { least: Number(least), most: most ? Number(most) : Infinity };
  if (range.least <= range.most) return range;
  throw new Problem(
    'invalid_query',
    `"${text}" is not a value of days. Write it like 8-14, or 30- for 30 or more.`,
  );
}

export function dayRangeParam({ least, most }: DayRange): string {
  return least === NONE ? 'days=unknown' : `days=${least}-${most === Infinity ? '' : most}`;
}

export function inDayRange({ least, most }: DayRange, days: number): boolean {
  return least <= days && days <= most;
}

/** Fits after "in care for". */
export function dayRangeWords({ least, most }: DayRange): string {
  if (least === NONE) return 'an unknown time';
  if (most === Infinity) return `${countOf(least, 'day')} or more`;
  return least === most ? countOf(least, 'day') : `${formatCount(least)} to ${countOf(most, 'day')}`;
}
