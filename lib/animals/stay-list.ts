import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { isOfCompletedStays, MEASURES } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { runQuery, staysBehind } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { keepRows } from '@/lib/domain/columns';
import type { Day } from '@/lib/domain/time';
import { lastCensusDay } from './census-day';
import { inDayRange } from './day-range';
import type { ListRequest } from './list-request';
import { searchStays } from './search';
import { sortStays, type Sort, type SortColumn } from './sort';
import { stayDays, type DaysOf } from './stay-days';

export interface StayList {
  snapshot: Snapshot;
  request: ListRequest;
  count: number;
  /** Rows of the snapshot's stays, in the order asked for: all, or those from `start` up to `end`. */
  rows: (start?: number, end?: number) => Int32Array;
  sort: Sort;
  /** Of a list of animals in care: the day at whose close they were. */
  day: Day | null;
  daysOf: DaysOf;
  /** Why the files can't give the list, which is not the same as an empty one. */
  unknown: string | null;
}

/** The date that the measure counts by, or for animals in care, their days. */
function leadingColumn({ coverage }: Snapshot, { measures: [measure], cohort }: Query): SortColumn {
  if (measure === 'in_care') return 'days';
  const [tally] = MEASURES[measure].needs;
  const byOutcome = tally === 'outcomes' || (isOfCompletedStays(measure) && cohort !== 'intake');
  return byOutcome || coverage.every(({ intakes }) => intakes.length === 0) ? 'outcome' : 'intake';
}

/** The stays behind a count: as many as the count, until a search or a range of days narrows them. */
export function listStays(snapshot: Snapshot, request: ListRequest): StayList {
  const { search, days } = request;
  const sort = request.sort ?? { column: leadingColumn(snapshot, request.query), descending: true };
  const [measure] = request.query.measures;
  const day = measure === 'in_care' ? lastCensusDay(snapshot, request.query) : null;
  const query = day === null ? request.query : { ...request.query, from: day, to: day };
  const daysOf = stayDays(snapshot, day);
  let rows = staysBehind(snapshot, query);
  const reason = rows.length === 0 ? runQuery(snapshot, query)[0].figures[measure].unknown : undefined;
  if (days) rows = keepRows(rows, (row) => inDayRange(days, daysOf(row)));
  if (search) rows = keepRows(rows, searchStays(snapshot, search));
  return {
    snapshot,
    request,
    count: rows.length,
    rows: (start, end) => sortStays(snapshot, rows, sort, daysOf, start, end),
    sort,
    day,
    daysOf,
    unknown: reason && reason !== 'nothing_to_count' ? UNKNOWN_REASONS[reason] : null,
  };
}
