/** The measures and dimensions under headings that shelter staff would look under. */
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '@/lib/analytics/measures';

export type Menu = { heading: string; options: { value: string; label: string }[] }[];

const OF_THE_ANIMAL: DimensionName[] = [
  'animal_type',
  'breed',
  'color',
  'sex',
  'neutered',
  'age_group',
  'condition',
];

function menuOf<N extends string>(
  names: N[],
  labels: Record<N, { label: string }>,
  headingOf: (name: N) => string,
): Menu {
  return [...new Set(names.map(headingOf))].map((heading) => ({
    heading,
    options: names
      .filter((name) => headingOf(name) === heading)
      .map((value) => ({ value, label: labels[value].label })),
  }));
}

function measureHeading(name: MeasureName): string {
  const { format, needs } = MEASURES[name];
  if (format === 'rate') return 'Rates';
  if (format === 'days') return 'Length of stay';
  return needs[0] === 'census' || needs[0] === 'headcount' ? 'Animals in care' : 'Counts';
}

/** A stay is the product's word more than the staff's, so intakes come first. */
export const MEASURE_MENU = menuOf(
  [...MEASURE_NAMES.filter((name) => name !== 'stays'), 'stays'],
  MEASURES,
  measureHeading,
);

export const DIMENSION_MENU = menuOf(DIMENSION_NAMES, DIMENSIONS, (name) =>
  DIMENSIONS[name].time ? 'Time' : OF_THE_ANIMAL.includes(name) ? 'The animal' : 'The stay',
);
