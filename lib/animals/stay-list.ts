import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { isOfCompletedStays, MEASURES } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { runQuery, staysBehind } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { gather, rowsWhere } from '@/lib/domain/columns';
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
  /** Rows of the snapshot's stays, in the order asked for. */
  rows: Int32Array;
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

function keep(rows: Int32Array, passes: (row: number) => boolean): Int32Array {
  return gather(
    rows,
    rowsWhere(rows.length, (at) => passes(rows[at])),
  );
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
  if (days) rows = keep(rows, (row) => inDayRange(days, daysOf(row)));
  if (search) rows = keep(rows, searchStays(snapshot, search));
  return {
    snapshot,
    request,
    rows: sortStays(snapshot, rows, sort, daysOf),
    sort,
    day,
    daysOf,
    unknown: reason && reason !== 'nothing_to_count' ? UNKNOWN_REASONS[reason] : null,
  };
}
