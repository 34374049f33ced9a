import type { DimensionName } from './dimensions';
import type { MeasureName } from './measures';
import type { Value } from './query';

/** Why a figure is unknown, as a sentence for readers. */
export const UNKNOWN_REASONS = {
  not_covered: 'The files do not cover this period.',
  no_window: 'This needs both intakes and outcomes for the period, and the files do not have both.',
  nothing_to_count: 'There is nothing to count here.',
  unclassified:
    'Too many records have a label that is not classified. An admin can classify them under Labels.',
  by_outcome: 'A rate has no meaning when the question already picks the outcome.',
  no_intake_types: 'The files do not say why animals came in.',
  no_whole_month: 'The period holds no whole month of data.',
  median_not_reached: 'More than half of these animals are still in care.',
  too_few: 'The group is smaller than the minimum that was asked for.',
  no_series_value: 'The series has no usable value for all of this period.',
} as const;

export type UnknownReason = keyof typeof UNKNOWN_REASONS;

/** A step of a Kaplan-Meier curve: the share still in care after `days`, with its 95% band. */
export interface SurvivalStep {
  days: number;
  atRisk: number;
  left: number;
  remaining: number;
  low: number;
  high: number;
}

export interface Figure {
  /** Rates are fractions. Null is unknown, never zero. */
  value: number | null;
  /** Set exactly when the value is null. */
  unknown?: UnknownReason;
  /** The count behind it: a rate's denominator, an average's stays, days or months, or the count itself. */
  base: number;
  /** Its period is not wholly covered, or `from` or `to` cuts it. Never compare it with a whole one. */
  partial: boolean;
  /** Of `km_median_days`: the curve that it is read from. */
  curve?: () => SurvivalStep[];
}

export interface Group<M extends MeasureName = MeasureName> {
  keys: Partial<Record<DimensionName, Value>>;
  figures: Record<M, Figure>;
}

/** In the order of the `by` dimensions' values, blanks last. With no `by` there is always one group. */
export type Answer<M extends MeasureName = MeasureName> = Group<M>[];
