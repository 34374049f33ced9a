import type { DimensionName } from '@/lib/analytics/dimensions';
import type { MeasureName } from '@/lib/analytics/measures';
import { OTHERS, type Value } from '@/lib/analytics/query';
import type { AnimalType, IntakeCategory, OutcomeCategory } from '@/lib/domain/vocabulary';

/** In the order that values without a colour of their own take them. */
const PALETTE = [
  'blue',
  'orange',
  'teal',
  'wine',
  'sky',
  'olive',
  'indigo',
  'rose',
  'sand',
  'brown',
  'mint',
  'purple',
  'grey',
  'stone',
] as const;

/** Each has a light and a dark shade in the charts' style sheet. */
export type Color = (typeof PALETTE)[number] | 'slate';

const ANIMAL_TYPES: Record<AnimalType, Color> = {
  Dog: 'blue',
  Cat: 'orange',
  Bird: 'sky',
  Livestock: 'wine',
  Other: 'grey',
};

/** Live outcomes are cool, and the rest warm. */
const OUTCOMES: Record<OutcomeCategory, Color> = {
  adoption: 'teal',
  return_to_owner: 'sky',
  transfer: 'indigo',
  return_to_field: 'mint',
  other_live: 'blue',
  euthanasia: 'wine',
  died: 'orange',
  lost: 'sand',
  dead_on_arrival: 'brown',
  unclassified: 'grey',
};

const INTAKES: Record<IntakeCategory, Color> = {
  stray: 'blue',
  community_cat: 'mint',
  owner_surrender: 'orange',
  adoption_return: 'teal',
  public_assist: 'sky',
  seized: 'rose',
  transfer_in: 'indigo',
  born_in_care: 'sand',
  wildlife: 'olive',
  euthanasia_request: 'wine',
  dead_on_arrival: 'brown',
  other: 'purple',
  unclassified: 'grey',
};

const FIXED: Partial<Record<DimensionName, Record<string, Color>>> = {
  animal_type: ANIMAL_TYPES,
  outcome: OUTCOMES,
  intake: INTAKES,
};

const MEASURE_COLORS: Partial<Record<MeasureName, Color>> = {
  intakes: 'indigo',
  avg_monthly_intakes: 'indigo',
  outcomes: 'mint',
  adoptions: OUTCOMES.adoption,
};

/** The colour that a value keeps everywhere, if it has one. */
export function fixedColor(dimension: DimensionName, value: Value): Color | undefined {
  return value === null || value === OTHERS ? 'slate' : FIXED[dimension]?.[value];
}

export function paletteColor(position: number): Color {
  return PALETTE[position % PALETTE.length];
}

export function measureColor(measure: MeasureName, position: number): Color {
  return MEASURE_COLORS[measure] ?? paletteColor(position);
}
