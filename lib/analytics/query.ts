import type { Day } from '@/lib/domain/time';
import type { DimensionName } from './dimensions';
import type { MeasureName } from './measures';

/** A dimension's value. Null is the blank, which is a group of its own. */
export type Value = string | number | null;

/** Which stays count. Several values of one dimension mean "or". */
export interface Scope {
  filters?: Partial<Record<DimensionName, readonly Value[]>>;
  /** Inclusive. */
  from?: Day;
  to?: Day;
}

export interface Query<M extends MeasureName = MeasureName> extends Scope {
  measures: readonly M[];
  by?: readonly DimensionName[];
  /** Which end of a complete stay dates it. By default the outcome. */
  cohort?: 'intake' | 'outcome';
  sameDay?: 'include' | 'exclude';
  /**
   * Also gives a group for each period, and each value met, that has no stays: 0 where the files cover it
   * and unknown where they don't. Charts over time need this to tell a zero from a gap.
   */
  fill?: boolean;
  /** Keeps only these values of a dimension apart; the rest are counted together as `OTHERS`. */
  keep?: Partial<Record<DimensionName, readonly Value[]>>;
}

/** The value of the group that `keep` makes of the rest. */
export const OTHERS = '(all others)';
