import { calendarOf } from '@/lib/analytics/axes';
import type { Scope } from '@/lib/analytics/query';
import { Scan } from '@/lib/analytics/scan';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { Day } from '@/lib/domain/time';

/** What "now" means: the last day of the period on which animals in care can be counted, if there is one. */
export function lastCensusDay(snapshot: Snapshot, scope: Scope): Day | null {
  const scan = new Scan(snapshot, { ...scope, measures: ['in_care'], by: [] });
  const counted = scan.bySources((sources) => scan.periods.daysIn(sources.flatMap(({ census }) => census)))(
    0,
  );
  const last = scan.periods.ofDay.findLastIndex((period, day) => period >= 0 && counted[day] === 1);
  return last < 0 ? null : calendarOf(snapshot).from + last;
}
