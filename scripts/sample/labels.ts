/** The synthetic shelter's own words, by the category that each truly means. */

export const INTAKE_LABELS = {
  stray: 'Stray',
  owner_surrender: 'Owner Surrender',
  adoption_return: 'Adoption Return',
  public_assist: 'Public Assist',
  seized: 'Confiscate',
  transfer_in: 'Transfer',
  wildlife: 'Wildlife',
  euthanasia_request: 'Euthanasia Request',
} as const;

export const OUTCOME_LABELS = {
  adoption: { label: 'Adoption', subtypes: ['', '', '', '', 'Foster', 'Offsite'] },
  return_to_owner: { label: 'Return to Owner', subtypes: ['', '', '', 'Field'] },
  transfer: { label: 'Transfer', subtypes: ['Partner'] },
  // As in Austin, only the subtype tells a cat that went back to its street from one that went to a partner.
  return_to_field: { label: 'Transfer', subtypes: ['Snr'] },
  euthanasia: { label: 'Euthanasia', subtypes: ['Suffering', 'Suffering', 'Medical', 'Behavior'] },
  died: { label: 'Died', subtypes: ['In Kennel', 'In Foster', 'At Vet'] },
  lost: { label: 'Missing', subtypes: ['In Foster'] },
  dead_on_arrival: { label: 'Disposal', subtypes: [''] },
  unclassified: { label: 'Code 14', subtypes: [''] },
} as const;

export type SampleIntake = keyof typeof INTAKE_LABELS;
export type SampleOutcome = keyof typeof OUTCOME_LABELS;
