import { DIMENSIONS, valueLabel } from '@/lib/analytics/dimensions';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { hull } from '@/lib/domain/coverage';
import { Problem } from '@/lib/domain/problem';
import { monthOf, monthSpan, type Day, type DaySpan } from '@/lib/domain/time';
import { formatMonth } from '@/lib/format/dates';
import { periodSpan } from '@/lib/views/periods';

export const PERIOD_KINDS = ['month', 'quarter', 'year', 'fiscal_year'] as const;
export type PeriodKind = (typeof PERIOD_KINDS)[number];

export interface ReportPeriod {
  kind: PeriodKind;
  /** As written in a URL: `2024-06`, `2024-Q2`, `2024` or `FY2024`. */
  key: string;
  label: string;
  /** The days counted. */
  span: DaySpan;
  /** The data ends inside it, so `span` stops short of its last day. */
  running: boolean;
}

type Calendar = Pick<Snapshot, 'coverage' | 'span' | 'fiscalYearStart'>;

const WRITTEN: Record<PeriodKind, RegExp> = {
  month: /^[12]\d{3}-(0[1-9]|1[0-2])$/,
  quarter: /^[12]\d{3}-Q[1-4]$/,
  year: /^[12]\d{3}$/,
  fiscal_year: /^FY[12]\d{3}$/,
};

/** Two files seldom end on the same day. Within this many, a report stops where both still speak. */
const DAYS_BETWEEN_ENDS = 14;

function lastDay({ coverage, span }: Calendar): Day {
  if (!span) return Infinity;
  const both = hull(coverage.flatMap(({ census }) => census));
  return both && span.to - both.to <= DAYS_BETWEEN_ENDS ? both.to : span.to;
}

export function parsePeriod(key: string, calendar: Calendar): ReportPeriod {
  const kind = PERIOD_KINDS.find((each) => WRITTEN[each].test(key));
  const value = key.replace('FY', '');
  const whole = kind && periodSpan(kind, value, calendar.fiscalYearStart);
  if (!kind || !whole) {
    throw new Problem(
      'invalid_query',
      `"${key}" is not a period. Write it like 2024-06, 2024-Q2, 2024 or FY2024.`,
    );
  }
  const end = lastDay(calendar);
  const running = whole.from <= end && end < whole.to;
  const label = kind === 'month' ? formatMonth(monthOf(whole.from)) : valueLabel(kind, value);
  return { kind, key, label, running, span: running ? { from: whole.from, to: end } : whole };
}

export function periodKey(kind: PeriodKind, day: Day, { fiscalYearStart }: Calendar): string {
  return `${kind === 'fiscal_year' ? 'FY' : ''}${DIMENSIONS[kind].calendar?.valueOn(day, fiscalYearStart)}`;
}

/** Every period of one kind that the data reaches into, latest first. */
export function listPeriods(kind: PeriodKind, calendar: Calendar): ReportPeriod[] {
  if (!calendar.span) return [];
  const keys = new Set<string>();
  for (let month = monthOf(lastDay(calendar)); month >= monthOf(calendar.span.from); month--) {
    keys.add(periodKey(kind, monthSpan(month).from, calendar));
  }
  return [...keys].map((key) => parsePeriod(key, calendar));
}

/** The period in the URL, or else the last whole month of the data. */
export function choosePeriod(params: URLSearchParams, calendar: Calendar): ReportPeriod {
  const key = params.get('period');
  if (key) return parsePeriod(key, calendar);
  if (!calendar.span) throw new Problem('no_records', 'This shelter has no records to report on yet.', 404);
  const month = Math.max(monthOf(lastDay(calendar) + 1) - 1, monthOf(calendar.span.from));
  return parsePeriod(periodKey('month', monthSpan(month).from, calendar), calendar);
}
