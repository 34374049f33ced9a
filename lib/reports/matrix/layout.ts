/** The rows and columns of Shelter Animals Count's Basic Animal Data Matrix, and the lines that reconcile it. */
import type { IntakeCategory, OutcomeCategory } from '@/lib/domain/vocabulary';

export const SPECIES = ['Dog', 'Cat'] as const;
export const AGES = ['Up to 5 months', 'Adult', 'Age unknown'] as const;

/** Each species by each age. A line's values are these, then their total. */
export const COLUMN_LABELS = [
  ...SPECIES.flatMap((species) => AGES.map((age) => `${species}s, ${age.toLowerCase()}`)),
  'Dogs and cats',
];
export const TOTAL_COLUMN = COLUMN_LABELS.length - 1;

export const SECTIONS = {
  beginning: 'Beginning',
  intakes: 'Live intakes',
  live: 'Live outcomes',
  other: 'Other outcomes',
  outcomes: 'All outcomes',
  differences: 'Differences',
  ending: 'Ending',
  dead: 'Left out: dead on arrival',
} as const;

export type Section = keyof typeof SECTIONS;

interface Line {
  section: Section;
  label: string;
  /** Of a total: the sections whose other lines it adds up. */
  sums?: readonly Section[];
}

const declared = {
  beginning: { section: 'beginning', label: 'Beginning animal count' },
  stray: { section: 'intakes', label: 'Stray or at large' },
  relinquished: { section: 'intakes', label: 'Relinquished by owner' },
  euthanasia_request: { section: 'intakes', label: 'Owner-intended euthanasia' },
  transferred_in: { section: 'intakes', label: 'Transferred in from agency' },
  other_intakes: { section: 'intakes', label: 'Other intakes' },
  unclassified_intakes: { section: 'intakes', label: 'Intakes not classified' },
  intakes: { section: 'intakes', label: 'Total live intakes', sums: ['intakes'] },
  adoption: { section: 'live', label: 'Adoption' },
  returned_to_owner: { section: 'live', label: 'Returned to owner' },
  transferred_out: { section: 'live', label: 'Transferred to another agency' },
  returned_to_field: { section: 'live', label: 'Returned to field' },
  other_live: { section: 'live', label: 'Other live outcome' },
  live_outcomes: { section: 'live', label: 'Total live outcomes', sums: ['live'] },
  died: { section: 'other', label: 'Died in care' },
  lost: { section: 'other', label: 'Lost in care' },
  shelter_euthanasia: { section: 'other', label: 'Shelter euthanasia' },
  owner_euthanasia: { section: 'other', label: 'Owner-intended euthanasia' },
  other_outcomes: { section: 'other', label: 'Total other outcomes', sums: ['other'] },
  unclassified_outcomes: { section: 'outcomes', label: 'Outcomes not classified' },
  outcomes: { section: 'outcomes', label: 'Total outcomes', sums: ['live', 'other', 'outcomes'] },
  no_outcome: { section: 'differences', label: 'Outcome never recorded' },
  no_intake: { section: 'differences', label: 'Intake never recorded' },
  grew_up: { section: 'differences', label: 'Grew up in care' },
  other_source: { section: 'differences', label: 'Change of records system' },
  ending: { section: 'ending', label: 'Ending animal count' },
  dead_intakes: { section: 'dead', label: 'Intakes' },
  dead_outcomes: { section: 'dead', label: 'Outcomes' },
} satisfies Record<string, Line>;

export type LineName = keyof typeof declared;
export const LINES: Record<LineName, Line> = declared;
export const LINE_NAMES = Object.keys(declared) as LineName[];

/** The lines that one adds up: itself, unless it is a total. */
export function partsOf(name: LineName): LineName[] {
  const { sums } = LINES[name];
  return sums ? LINE_NAMES.filter((each) => !LINES[each].sums && sums.includes(LINES[each].section)) : [name];
}

/** A name that needs no section heading above it. */
export function fullLabel(name: LineName): string {
  const { section, label, sums } = LINES[name];
  const standsAlone = sums || ['beginning', 'outcomes', 'ending'].includes(section);
  return standsAlone ? label : `${SECTIONS[section]} – ${label}`;
}

export const INTAKE_LINES: Record<IntakeCategory, LineName> = {
  stray: 'stray',
  community_cat: 'stray',
  owner_surrender: 'relinquished',
  adoption_return: 'relinquished',
  euthanasia_request: 'euthanasia_request',
  transfer_in: 'transferred_in',
  public_assist: 'other_intakes',
  seized: 'other_intakes',
  born_in_care: 'other_intakes',
  wildlife: 'other_intakes',
  other: 'other_intakes',
  // Reached only when the stay's outcome says that the animal was alive after all.
  dead_on_arrival: 'other_intakes',
  unclassified: 'unclassified_intakes',
};

export const OUTCOME_LINES: Record<OutcomeCategory, LineName> = {
  adoption: 'adoption',
  return_to_owner: 'returned_to_owner',
  transfer: 'transferred_out',
  return_to_field: 'returned_to_field',
  other_live: 'other_live',
  died: 'died',
  lost: 'lost',
  euthanasia: 'shelter_euthanasia',
  dead_on_arrival: 'dead_outcomes',
  unclassified: 'unclassified_outcomes',
};

export const MATRIX_METHOD = [
  'Beginning + live intakes − outcomes + differences = ending, in every column. The beginning is the count in care at the close of the day before the period, and the ending at the close of its last day. Both include foster homes.',
  'Age is taken on the day of each count, intake or outcome. An animal that passes 5 months of age while in care moves between columns on the line “Grew up in care”.',
  'Stray includes community cats. Relinquished includes adoption returns. Other intakes are seizures, public assists, animals born in care and the rest. A euthanasia is owner-intended when the stay’s intake was a euthanasia request.',
  'Each difference is counted from its own stays. “Outcome never recorded” takes out intakes known to have left with no outcome on file. “Intake never recorded” adds stays that have an outcome but no intake on file. “Change of records system” is the stays that join or leave the count because another system’s files give it.',
  'The matrix is of live animals. Those dead on arrival are listed below it, so that its totals can be matched with the other pages.',
];
