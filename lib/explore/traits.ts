/** What the explorer must know of measures and dimensions, read from their declarations. */
import type { Figure } from '@/lib/analytics/answer';
import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import { lowerFirst } from '@/lib/format/words';

export function isPeriod(dimension: DimensionName | undefined): boolean {
  return dimension !== undefined && DIMENSIONS[dimension].calendar?.kind === 'period';
}

/** Its values come in an order that means something. */
export function isOrdered(dimension: DimensionName): boolean {
  return DIMENSIONS[dimension].time || dimension === 'age_group' || dimension === 'stay_length';
}

/** Its values are the shelter's own words, of which there may be thousands. */
export function isFreeText(dimension: DimensionName): boolean {
  return !DIMENSIONS[dimension].time && !DIMENSIONS[dimension].names;
}

/** Animals in care add up over kinds of animal, but not over days or sources: each is counted on a day of its own. */
export function addsUp(measure: MeasureName, dimension: DimensionName): boolean {
  return (
    MEASURES[measure].additive ||
    (measure === 'in_care' && !DIMENSIONS[dimension].time && dimension !== 'source')
  );
}

/** A rate, or a length of stay: few animals make it untrustworthy, and dividing it means nothing. */
export function isPerAnimal(measure: MeasureName): boolean {
  return MEASURES[measure].format === 'rate' || MEASURES[measure].format === 'days';
}

/** Measures share an axis only where this is the same. */
export function unitOf(measure: MeasureName): string {
  const { format, label } = MEASURES[measure];
  if (format === 'rate') return 'Rates';
  if (format === 'days') return 'Length of stay';
  return format === 'count' && measure !== 'care_days' ? 'Animals' : label;
}

/** How large a group is. An average over days or months is as large as what it averages. */
export function sizeOf(measure: MeasureName, { value, base }: Figure): number {
  if (isPerAnimal(measure)) return base;
  return Math.round((value ?? 0) * (MEASURES[measure].format === 'mean' ? base : 1));
}

const SIZE_NOUNS: Partial<Record<MeasureName, string>> = {
  care_days: 'care days',
  avg_population: 'care days',
  avg_monthly_intakes: 'intakes',
};

export function sizeNoun(measure: MeasureName): string {
  return SIZE_NOUNS[measure] ?? lowerFirst(MEASURES[measure].baseNoun);
}
