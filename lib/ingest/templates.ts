import type { RowShape } from './mapping/fields';

export interface Template {
  shape: RowShape;
  fileName: string;
  title: string;
  description: string;
  csv: string;
}

const ANIMAL = [
  'Animal ID,Animal Name,Animal Type,Breed,Color,Sex,Spayed or Neutered,Date of Birth',
  'EXAMPLE-1,Example (replace this row),Dog,Beagle Mix,Tricolor,Male,Yes,2021-04-15',
  'EXAMPLE-2,Example (still in care),Cat,Domestic Shorthair,Black,Female,No,2024-03-20',
];
const INTAKE = [
  'Intake Date,Intake Type,Intake Condition',
  '2024-06-03 09:30,Stray,Normal',
  '2024-06-10 11:15,Owner Surrender,Normal',
];
const OUTCOME = ['Outcome Date,Outcome Type,Outcome Subtype', '2024-06-17 14:00,Adoption,', ',,'];

function sideBySide(lines: number, ...parts: string[][]): string {
  return ANIMAL.slice(0, lines)
    .map((animal, line) => `${[animal, ...parts.map((part) => part[line])].join(',')}\n`)
    .join('');
}

/** In code because a hosted app cannot read data/templates. A test keeps the two the same. */
export const TEMPLATES: Template[] = [
  {
    shape: 'stays',
    fileName: 'stays.csv',
    title: 'One row per stay',
    description: 'An intake and its outcome on one row. Leave the outcome empty for an animal still in care.',
    csv: sideBySide(3, INTAKE, OUTCOME),
  },
  {
    shape: 'intakes',
    fileName: 'intakes.csv',
    title: 'Intakes',
    description: 'One row for each time an animal came in. It goes with a file of outcomes.',
    csv: sideBySide(3, INTAKE),
  },
  {
    shape: 'outcomes',
    fileName: 'outcomes.csv',
    title: 'Outcomes',
    description: 'One row for each time a stay ended. It goes with a file of intakes.',
    csv: sideBySide(2, OUTCOME),
  },
  {
    shape: 'outcomes',
    fileName: 'outcomes-with-intake-date.csv',
    title: 'Outcomes that name their intake',
    description: 'Outcomes with the time of the intake that each one ends. It goes with a file of intakes.',
    csv: sideBySide(2, OUTCOME, ['Paired Intake Date', '2024-06-03 09:30']),
  },
];
