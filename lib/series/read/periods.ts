/** Days, months and years as files write them. */
import type { DateOrder } from '@/lib/domain/settings';
import { calendarDate, dayOf, type Minute } from '@/lib/domain/time';
import { cleanCell } from '@/lib/ingest/values/cells';
import { DateReader } from '@/lib/ingest/values/dates';
import { SERIES_LIMITS } from '../limits';
import { periodOf, type Grain, type Period } from '../series';

export interface When {
  /** As it is written: a whole date may yet stand for its month or year. */
  grain: Grain;
  period: Period;
  minute: Minute;
}

/** Each makes a whole date of a year or a month, for the date reader. */
const SHORT_FORMS: [RegExp, string, Grain][] = [
  [/^(\d{4})(?:[.,]0+)?$/, '$1-1-1', 'year'],
  [/^(\d{4})(?:[-/]|[- ]?M)(\d\d?)$/i, '$1-$2-1', 'month'],
  [/^(\d{4})\.?(\d\d)$/, '$1-$2-1', 'month'],
  [/^(\d\d?)[-/.](\d{4})$/, '$2-$1-1', 'month'],
  [/^(\d{4})[-/ ]([a-z]{3,9})\.?$/i, '$1-$2-1', 'month'],
  [/^([a-z]{3,9})\.?,?[-/ ]?(\d{4})$/i, '$2-$1-1', 'month'],
  // How a spreadsheet saves a month: Jun-24.
  [/^([a-z]{3})[-'](\d\d)$/i, '1-$1-$2', 'month'],
];

/** Reads the periods of one table, and notes what they show of the order of day and month. */
export class PeriodReader {
  readonly dates: DateReader;

  constructor(timeZone: string, order: DateOrder) {
    this.dates = new DateReader(timeZone, order);
  }

  read(text: string, line: number = 0): When | null {
    const [pattern, whole, grain] = SHORT_FORMS.find(([form]) => form.test(text)) ?? [/^/, '', 'day'];
    const minute = this.dates.read(text.replace(pattern, whole), '', line);
    if (minute === null || calendarDate(dayOf(minute)).year > SERIES_LIMITS.lastYear) return null;
    return { grain, period: periodOf(grain, dayOf(minute)), minute };
  }
}

/** How a cell writes a period, in either order of day and month. Null if it is none. */
export function grainWritten(cell: string): Grain | null {
  if (cell.length > 100 || !/\d/.test(cell)) return null;
  const text = cleanCell(cell);
  const when =
    new PeriodReader('UTC', 'month_first').read(text) ?? new PeriodReader('UTC', 'day_first').read(text);
  return when?.grain ?? null;
}

/** `2009-10` and `2010-11` can each be read as a month, but together they are years that span two. */
export function areYearPairs(texts: readonly string[]): boolean {
  const isPair = (text: string): boolean => {
    const [, first, second] = /^(\d{4})[-/](\d\d)$/.exec(text) ?? [];
    return (Number(first) + 1) % 100 === Number(second);
  };
  return texts.length > 1 && texts.every(isPair);
}

/** 1 to 12 from `6`, `06`, `M06`, `Jun` or `June`, else null. */
export function readMonthOfYear(text: string): number | null {
  const when = new PeriodReader('UTC', 'month_first').read(`2000-${text.replace(/[.,]0+$/, '')}`);
  return when?.grain === 'month' ? (when.period % 12) + 1 : null;
}

/** A heading that is a period (`2020`, `2020 [YR2020]`, `Jun 2024`) or a name and a year (`POPESTIMATE2020`). */
export function periodHeading(header: string): { measure: string; text: string } | null {
  const text = header.trim().replace(/ \[YR\d{4}]$/, '');
  // Other bare numbers can pass for a spreadsheet's dates, but in a heading they are a row of values.
  if (/^[\d.,]+$/.test(text) && !/^(19|20)\d\d(\d\d){0,2}$|\..*\./.test(text)) return null;
  if (grainWritten(text)) return { measure: '', text };
  const named = /^(\p{L}(?:[\p{L} _]{0,40}\p{L})?)[ _.]?((?:19|20)\d\d)$/u.exec(text);
  if (!named || /^(fy|fiscal)/i.test(named[1])) return null;
  return { measure: /^(x|y|yr|year|cy)$/i.test(named[1]) ? '' : named[1], text: named[2] };
}
