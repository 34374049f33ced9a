/** A context series beside a measure: for each group, over the very days that the measure speaks for. */
import type { Group } from '@/lib/analytics/answer';
import { wanted } from '@/lib/analytics/axes';
import type { MeasureName } from '@/lib/analytics/measures';
import type { Query, Value } from '@/lib/analytics/query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { windowOrOwnDays } from '@/lib/analytics/tallies/records';
import type { DaySpan } from '@/lib/domain/time';
import { rollUpGroups, type SeriesFigure } from '@/lib/series/roll-up';
import type { Series } from '@/lib/series/series';
import { recordsNeeded } from '@/lib/views/coverage-words';

export type SeriesOfGroup = (keys: Group['keys']) => SeriesFigure;

function daysOf({ coverage }: Snapshot, measure: MeasureName, sources?: readonly Value[]): DaySpan[] {
  const needs = recordsNeeded(measure);
  return coverage
    .filter(({ source }) => !sources || wanted([source], sources)[0])
    .flatMap((source) => (needs.length === 1 ? source[needs[0]] : windowOrOwnDays(source)));
}

export function seriesValues(
  snapshot: Snapshot,
  series: Series,
  query: Query,
  measure: MeasureName,
): SeriesOfGroup {
  // Each source covers days of its own.
  const bySource = new Map<Value | undefined, SeriesOfGroup>();
  return (keys) => {
    let valueOf = bySource.get(keys.source);
    if (!valueOf) {
      const days = daysOf(snapshot, measure, keys.source ? [keys.source] : query.filters?.source);
      bySource.set(keys.source, (valueOf = rollUpGroups(series, query, days, snapshot.fiscalYearStart)));
    }
    return valueOf(keys);
  };
}

/** Null where either side is unknown, and where there is nothing to divide by. */
export function divided(value: number | null, { value: by }: SeriesFigure, per: number): number | null {
  return value === null || by === null || by <= 0 ? null : (value * per) / by;
}
