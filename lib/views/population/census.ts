import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { scopeParams } from '@/lib/analytics/query-url';
import { lastCensusDay } from '@/lib/animals/census-day';
import { dayRangeParam, readDayRange, type DayRange } from '@/lib/animals/day-range';
import { readListRequest } from '@/lib/animals/list-request';
import { listStays, type StayList } from '@/lib/animals/stay-list';
import type { Day } from '@/lib/domain/time';
import { formatDay } from '@/lib/format/dates';
import { listOf } from '@/lib/format/words';
import type { ViewContext } from '../context';

/** The choices of how many days make a long stay. */
export const THRESHOLDS = [7, 14, 30, 60, 90, 180, 365];
const DEFAULT_LONG_STAY: DayRange = { least: 30, most: Infinity };

export const UNRECORDED_EXITS =
  'An animal that left without a record of it counts as in care until its outcome is uploaded.';

/** The day that the page calls "now", and the page narrowed to that day. */
export interface Census {
  day: Day;
  context: ViewContext;
}

export function censusOf(context: ViewContext): Census | null {
  const day = lastCensusDay(context.snapshot, context.scope);
  return day === null
    ? null
    : { day, context: { ...context, scope: { ...context.scope, from: day, to: day } } };
}

/** Which sources can't be counted, and why. */
function sourcesWithoutWindow({ snapshot: { coverage } }: ViewContext): string[] {
  return coverage
    .filter(({ window }) => window.length === 0)
    .map(({ source, intakes, outcomes }) => {
      const subject = coverage.length > 1 ? `the files of the source “${source}”` : 'the files';
      if (intakes.length > 0 && outcomes.length > 0) return `${subject} have no day with both`;
      return `${subject} have no ${intakes.length === 0 ? 'intakes' : 'outcomes'}`;
    });
}

/** What a reader must know before quoting the count of animals in care, or why there is none. */
export function censusWarning(context: ViewContext, census: Census | null): string | null {
  const { snapshot, scope } = context;
  const lacks = sourcesWithoutWindow(context);
  const needs = `Counting animals in care takes both intakes and outcomes, and ${listOf(lacks)}.`;
  if (lacks.length === snapshot.coverage.length) return `${needs} An admin can upload them.`;
  if (!census) return `${UNKNOWN_REASONS.no_window} Choose another period, or remove a filter.`;
  const daysLeft = Math.min(scope.to ?? Infinity, snapshot.span?.to ?? Infinity) - census.day;
  const early = `“Now” is ${formatDay(census.day)}, the last day of this selection with both intakes and outcomes on file.`;
  const warnings = [
    ...(daysLeft > 7 ? [early] : []),
    ...(lacks.length ? [`${needs} Those stays are left out.`] : []),
  ];
  return warnings.join(' ') || null;
}

export interface LongStays {
  range: DayRange;
  /** Longest first. */
  list: StayList;
  /** The query string that gives the same list on the page of animals. */
  search: string;
}

export function longStays({ context: { snapshot, scope, params } }: Census): LongStays {
  const range = readDayRange(params) ?? DEFAULT_LONG_STAY;
  const search = `measure=in_care&${scopeParams(scope)}&${dayRangeParam(range)}`;
  return { range, search, list: listStays(snapshot, readListRequest(new URLSearchParams(search))) };
}
