import type { DimensionName } from '@/lib/analytics/dimensions';
import type { Scope, Value } from '@/lib/analytics/query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import {
  calendarDate,
  fiscalYearOf,
  fiscalYearSpan,
  monthOf,
  monthSpan,
  parseIsoDay,
  toDay,
  type Day,
  type DaySpan,
} from '@/lib/domain/time';

export interface Preset {
  label: string;
  span: DaySpan;
}

/** Counted back from the last day of the data, since today's date may be long past it. */
export function periodPresets(end: Day, fiscalYearStart: number): Preset[] {
  const lastWholeMonth = monthOf(end + 1) - 1;
  const fiscalYear = fiscalYearSpan(fiscalYearOf(end, fiscalYearStart), fiscalYearStart);
  return [
    { label: 'Last month', span: monthSpan(lastWholeMonth) },
    { label: 'This year', span: { from: toDay(calendarDate(end).year, 1, 1), to: end } },
    { label: 'Fiscal year', span: { from: fiscalYear.from, to: end } },
    {
      label: 'Last 12 months',
      span: { from: monthSpan(lastWholeMonth - 11).from, to: monthSpan(lastWholeMonth).to },
    },
  ];
}

/** The chosen period, with an open end closed at that end of the data. Null where the two don't meet. */
export function chosenSpan({ from, to }: Scope, { span }: Pick<Snapshot, 'span'>): DaySpan | null {
  const [first, last] = [from ?? span?.from, to ?? span?.to];
  return first === undefined || last === undefined || first > last ? null : { from: first, to: last };
}

/** The days that all the spans share. */
export function overlap(...spans: (DaySpan | null)[]): DaySpan | null {
  const from = Math.max(...spans.map((span) => span?.from ?? Infinity));
  const to = Math.min(...spans.map((span) => span?.to ?? -Infinity));
  return from <= to ? { from, to } : null;
}

/** The finest step of time that keeps a chart of the chosen period readable. */
export function timeStep(scope: Scope, snapshot: Pick<Snapshot, 'span'>): 'day' | 'week' | 'month' | 'year' {
  const span = chosenSpan(scope, snapshot);
  const days = span ? span.to - span.from + 1 : Infinity;
  return days <= 45 ? 'day' : days <= 150 ? 'week' : days <= 4 * 366 ? 'month' : 'year';
}

/** The days of a period such as `2024-Q2`. Null for the value of any other dimension. */
export function periodSpan(dimension: DimensionName, value: Value, fiscalYearStart: number): DaySpan | null {
  const text = String(value);
  const year = Number(text.slice(0, 4));
  if (Number.isNaN(year)) return null;
  const months = (first: number, count: number): DaySpan => ({
    from: toDay(year, first, 1),
    to: toDay(year, first + count, 0),
  });
  if (dimension === 'year') return months(1, 12);
  if (dimension === 'fiscal_year') return fiscalYearSpan(year, fiscalYearStart);
  if (dimension === 'quarter') return months(Number(text.slice(6)) * 3 - 2, 3);
  if (dimension === 'month') return months(Number(text.slice(5)), 1);
  const day = dimension === 'week' || dimension === 'day' ? parseIsoDay(text) : null;
  return day === null ? null : { from: day, to: dimension === 'week' ? day + 6 : day };
}
