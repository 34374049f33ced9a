/** The closed sets of values that figures are grouped by, each with the name that readers see. */

export const OUTCOME_NAMES = {
  adoption: 'Adoption',
  return_to_owner: 'Return to owner',
  transfer: 'Transfer',
  return_to_field: 'Return to field',
  other_live: 'Other live outcome',
  euthanasia: 'Euthanasia',
  died: 'Died in care',
  lost: 'Lost in care',
  dead_on_arrival: 'Dead on arrival',
  unclassified: 'Unclassified',
} as const;

export const INTAKE_NAMES = {
  stray: 'Stray',
  community_cat: 'Community cat',
  owner_surrender: 'Owner surrender',
  adoption_return: 'Adoption return',
  public_assist: 'Public assist',
  seized: 'Seized',
  transfer_in: 'Transfer in',
  born_in_care: 'Born in care',
  wildlife: 'Wildlife',
  euthanasia_request: 'Euthanasia request',
  dead_on_arrival: 'Dead on arrival',
  other: 'Other intake',
  unclassified: 'Unclassified',
} as const;

/** Records in these categories are kept and reported, but counted in nothing. */
export const SET_ASIDE_NAMES = {
  movement: 'Move within care (foster)',
  service: 'Service, never admitted',
} as const;

export const ANIMAL_TYPE_NAMES = {
  Dog: 'Dog',
  Cat: 'Cat',
  Bird: 'Bird',
  Livestock: 'Livestock',
  Other: 'Other',
} as const;

export const SEX_NAMES = { female: 'Female', male: 'Male', unknown: 'Unknown' } as const;

export const NEUTERED_NAMES = { yes: 'Spayed or neutered', no: 'Intact', unknown: 'Unknown' } as const;

export const AGE_GROUP_NAMES = {
  baby: 'Baby (up to 5 months)',
  young: 'Young (under 2 years)',
  adult: 'Adult (under 8 years)',
  senior: 'Senior (8 or older)',
  unknown: 'Age unknown',
} as const;

export const STATUS_NAMES = {
  complete: 'Complete',
  in_care: 'Still in care',
  intake_missing: 'Intake not recorded',
  outcome_missing: 'Outcome not recorded',
} as const;

export type OutcomeCategory = keyof typeof OUTCOME_NAMES;
export type IntakeCategory = keyof typeof INTAKE_NAMES;
export type SetAsideCategory = keyof typeof SET_ASIDE_NAMES;
export type Category = OutcomeCategory | IntakeCategory | SetAsideCategory;
export type AnimalType = keyof typeof ANIMAL_TYPE_NAMES;
export type Sex = keyof typeof SEX_NAMES;
export type Neutered = keyof typeof NEUTERED_NAMES;
export type AgeGroup = keyof typeof AGE_GROUP_NAMES;
export type Status = keyof typeof STATUS_NAMES;
export type Kind = 'intake' | 'outcome';

export const LIVE_OUTCOMES: readonly OutcomeCategory[] = [
  'adoption',
  'return_to_owner',
  'transfer',
  'return_to_field',
  'other_live',
];

/** The categories that a label of each kind can be given. */
export const CATEGORY_NAMES: Record<Kind, Partial<Record<Category, string>>> = {
  intake: { ...INTAKE_NAMES, ...SET_ASIDE_NAMES },
  outcome: { ...OUTCOME_NAMES, ...SET_ASIDE_NAMES },
};

export function valuesOf<K extends string>(names: Record<K, string>): K[] {
  return Object.keys(names) as K[];
}

/** Labels that differ only in case, spacing or `_` have one key. */
export function labelKey(label: string): string {
  return label.toLowerCase().replace(/[\s_]+/g, '');
}
