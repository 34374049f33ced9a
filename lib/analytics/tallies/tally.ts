import type { OutcomeCategory } from '@/lib/domain/vocabulary';
import type { UnknownReason } from '../answer';
import type { PeriodCoverage } from '../periods';
import type { Scan } from '../scan';
import type { Exit } from '../survival';

export interface OutcomeCounts {
  all: number;
  by: Record<OutcomeCategory, number>;
  /** Adoptions that came back. */
  returned: number;
}

export interface IntakeCounts {
  all: number;
  live: number;
  unclassified: number;
  strays: number;
  strayEnds: { reclaimed: number; unclassified: number };
}

export interface Lengths {
  stays: number;
  /** As SQL's `percentile_cont`. */
  quantile: (fraction: number) => number | null;
}

export interface Survival {
  stays: number;
  exits: () => Exit[];
}

/** One group's counts, from which its measures are worked out. */
export interface Tallies {
  stays: number;
  intakes: IntakeCounts;
  outcomes: OutcomeCounts;
  /** On days that both kinds of record cover. */
  windowIntakes: IntakeCounts;
  windowOutcomes: OutcomeCounts;
  /** Where the files would show what happened next. */
  followedIntakes: IntakeCounts;
  followedOutcomes: OutcomeCounts;
  wholeMonths: { intakes: number; months: number };
  completed: number;
  nights: { stays: number; total: number };
  lengths: Lengths;
  survival: Survival;
  census: { careDays: number; days: number };
  headcount: number;
}

export type TallyName = keyof Tallies;

/** What one pass over the stays found for one group. */
export interface Reading<T> {
  counts: T;
  partial: boolean;
  /** Set where the files can't speak for the group at all. */
  unknown?: UnknownReason;
}

/** A pass over the stays that one or more measures are worked out from. */
export interface Tally<T> {
  /** Scans at once; the result reads a group by its number, even one first met later. */
  run: (scan: Scan) => (group: number) => Reading<T>;
  /** The rows of the stays that it counts. */
  behind: (scan: Scan) => Int32Array;
}

/** Records always count. With none, a period is 0 where the files cover it and unknown where they don't. */
export function reading<T>(
  counts: T,
  records: number,
  period: PeriodCoverage,
  why: UnknownReason,
): Reading<T> {
  return {
    counts,
    partial: period.partial,
    unknown: records === 0 && period.coveredDays === 0 ? why : undefined,
  };
}

/** Adds up a number of each cell by its group, and reads the sum of any group, even one first met later. */
export function sumByGroup(
  { groupCount }: Scan,
  groups: Int32Array,
  numbers: Int32Array | Float64Array,
): (group: number) => number {
  const sums = addUp(groups, numbers, groupCount);
  return (group) => (group < sums.length ? sums[group] : 0);
}

// Apart from any closure, whose variables a hot loop would have to read from the heap.
function addUp(groups: Int32Array, numbers: Int32Array | Float64Array, groupCount: number): Float64Array {
  const sums = new Float64Array(groupCount);
  for (let i = 0; i < groups.length; i++) sums[groups[i]] += numbers[i];
  return sums;
}
