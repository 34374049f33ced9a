import type { DateOrder } from '@/lib/domain/settings';
import { valuesOf } from '@/lib/domain/vocabulary';

export const SHAPE_NAMES = {
  stays: 'One row per stay',
  intakes: 'One row per intake',
  outcomes: 'One row per outcome',
  skip: 'Leave this table out',
} as const;

export type RowShape = keyof typeof SHAPE_NAMES;

interface FieldFacts {
  label: string;
  hint: string;
  /** The shape in which it has no place. */
  notIn?: RowShape;
}

const FIELD_FACTS = {
  animalId: { label: 'Animal ID', hint: 'The same on each of an animal’s visits.' },
  intakeDate: { label: 'Intake date', hint: 'When the animal came in, with or without the time.' },
  intakeTime: { label: 'Intake time', hint: 'Only if the time has a column of its own.' },
  intakeType: { label: 'Intake type', hint: 'Such as Stray or Owner Surrender.', notIn: 'outcomes' },
  outcomeDate: {
    label: 'Outcome date',
    hint: 'When the stay ended, with or without the time.',
    notIn: 'intakes',
  },
  outcomeTime: { label: 'Outcome time', hint: 'Only if the time has a column of its own.', notIn: 'intakes' },
  outcomeType: { label: 'Outcome type', hint: 'Such as Adoption or Transfer.', notIn: 'intakes' },
  outcomeSubtype: { label: 'Outcome subtype', hint: 'Such as Partner or In Foster.', notIn: 'intakes' },
  name: { label: 'Animal’s name', hint: 'Never a person’s.' },
  animalType: { label: 'Animal type', hint: 'Such as Dog or Cat.' },
  breed: { label: 'Breed', hint: 'The primary breed, if there are two.' },
  color: { label: 'Color', hint: 'The primary color, if there are two.' },
  secondaryColor: { label: 'Secondary color', hint: 'Joined to the first, as in Black/White.' },
  sex: { label: 'Sex', hint: 'Such as Male or Spayed Female.' },
  neutered: { label: 'Spayed or neutered', hint: 'Only if it has a column of its own.' },
  condition: { label: 'Condition at intake', hint: 'Such as Normal or Injured.', notIn: 'outcomes' },
  birthDate: { label: 'Date of birth', hint: 'Used before any age.' },
  age: { label: 'Age at intake', hint: 'With its unit, such as 2 years or 3 weeks.' },
  ageAtOutcome: { label: 'Age at outcome', hint: 'With its unit.', notIn: 'intakes' },
  ageYears: { label: 'Age in years', hint: 'A plain number, added to any months.' },
  ageMonths: { label: 'Age in months', hint: 'A plain number, added to any years.' },
  ageDays: { label: 'Age in days', hint: 'A plain number.' },
  fileDays: { label: 'Days in shelter', hint: 'Kept for checks, never used for a figure.', notIn: 'intakes' },
  recordId: {
    label: 'Record ID',
    hint: 'Only if it stays the same when a record is corrected.',
    notIn: 'stays',
  },
} satisfies Record<string, FieldFacts>;

export type Field = keyof typeof FIELD_FACTS;
export const FIELDS: Record<Field, FieldFacts> = FIELD_FACTS;
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];
export const ROW_SHAPES = valuesOf(SHAPE_NAMES);

/** The fields without which a shape's rows cannot be read. */
export const NEEDED_FIELDS: Record<RowShape, readonly Field[]> = {
  stays: ['animalId', 'intakeDate', 'outcomeDate'],
  intakes: ['animalId', 'intakeDate'],
  outcomes: ['animalId', 'outcomeDate'],
  skip: [],
};

export function fieldsOf(shape: RowShape): Field[] {
  return shape === 'skip' ? [] : FIELD_NAMES.filter((field) => FIELDS[field].notIn !== shape);
}

export interface Mapping {
  shape: RowShape;
  /** The header of each field's column. In a file of outcomes, `intakeDate` names the outcome's intake. */
  columns: Partial<Record<Field, string>>;
  /** Overrides both the file's own dates and the shelter's setting. */
  dateOrder?: DateOrder;
  source?: string;
}

/** With neither `file` nor `signature`, it fits any table that has its columns. */
export interface SavedMapping extends Mapping {
  /** The name of the table that it is for, or that name's end after a folder. */
  file?: string;
  /** The signature of the headers that it is for. */
  signature?: string;
}
