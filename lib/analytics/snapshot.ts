import { coverageOf, hull, spanOfMinutes, type SourceCoverage } from '@/lib/domain/coverage';
import type { Stays } from '@/lib/domain/stays';
import type { DaySpan } from '@/lib/domain/time';

/** All that figures are counted from, for one version of one shelter's data. It is never changed. */
export interface Snapshot {
  stays: Stays;
  fiscalYearStart: number;
  /** One entry a source, earliest first. */
  coverage: SourceCoverage[];
  /** From the first covered day to the last. Null when there is no data. */
  span: DaySpan | null;
  /** From the first day of any stay to the last, stragglers included. */
  extent: DaySpan | null;
}

export function makeSnapshot(stays: Stays, fiscalYearStart: number): Snapshot {
  const extent = spanOfMinutes(stays.numbers.intakeAt, stays.numbers.outcomeAt);
  const coverage = extent ? coverageOf(stays, extent) : [];
  const span = hull(coverage.flatMap(({ intakes, outcomes }) => [...intakes, ...outcomes]));
  return { stays, fiscalYearStart, coverage, span, extent };
}

/** Makes a function of a snapshot run once for each, and keeps its result for as long as the snapshot lives. */
export function perSnapshot<T, K extends string | void = void>(
  work: (snapshot: Snapshot, key: K) => T,
): (snapshot: Snapshot, key: K) => T {
  const results = new WeakMap<Snapshot, Map<K, T>>();
  return (snapshot, key) => {
    const byKey = results.get(snapshot) ?? new Map<K, T>();
    results.set(snapshot, byKey);
    if (!byKey.has(key)) byKey.set(key, work(snapshot, key));
    return byKey.get(key) as T;
  };
}
