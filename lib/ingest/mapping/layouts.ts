import { headerKey } from '../tables/header';
import type { Field, RowShape } from './fields';

export interface Layout {
  name: string;
  shape: RowShape;
  source?: string;
  /** Headers that it must have; `A|B` is either. Case, spacing and punctuation do not matter. */
  has: string[];
  /** Headers that show a file to be something else. */
  lacks: string[];
  /** Only what the headers would not say for themselves: the other columns are found by their meaning. */
  columns: Partial<Record<Field, string>>;
}

const TEMPLATE = ['Animal ID', 'Animal Name', 'Animal Type', 'Spayed or Neutered', 'Date of Birth'];

export const LAYOUTS: Layout[] = [
  {
    name: "Intakes, laid out as Austin's archive",
    shape: 'intakes',
    has: ['Animal ID', 'DateTime', 'Intake Type'],
    lacks: ['Outcome Type', 'Outcome Date', 'Intake Date'],
    columns: { intakeDate: 'DateTime' },
  },
  {
    name: "Outcomes, laid out as Austin's archive",
    shape: 'outcomes',
    has: ['Animal ID', 'DateTime', 'Outcome Type'],
    lacks: ['Intake Type', 'Outcome Date', 'Intake Date'],
    columns: { outcomeDate: 'DateTime' },
  },
  {
    name: 'Austin intakes, from May 2025',
    shape: 'intakes',
    source: 'shelterbuddy',
    has: ['Animal ID', 'Source Date', 'Source Name'],
    lacks: ['Outcome Date'],
    columns: { recordId: 'ID', intakeDate: 'Source Date', intakeType: 'Source Name', animalType: 'Type' },
  },
  {
    name: 'Austin outcomes, from May 2025',
    shape: 'outcomes',
    source: 'shelterbuddy',
    has: ['Animal ID', 'Outcome Date', 'Outcome Status', 'ID|Euthanasia Reason'],
    lacks: ['Intake Type', 'Intake Status', 'Source Name', 'Outcome Type'],
    columns: { recordId: 'ID', outcomeSubtype: 'Euthanasia Reason', animalType: 'Type' },
  },
  {
    name: 'Outcomes that name their intake',
    shape: 'outcomes',
    has: ['Animal ID', 'Outcome Date', 'Paired Intake Date'],
    lacks: [],
    columns: { intakeDate: 'Paired Intake Date' },
  },
  {
    name: "Homeward's template of stays",
    shape: 'stays',
    has: [...TEMPLATE, 'Intake Date', 'Intake Type', 'Outcome Date', 'Outcome Type'],
    lacks: [],
    columns: {},
  },
  {
    name: "Homeward's template of intakes",
    shape: 'intakes',
    has: [...TEMPLATE, 'Intake Date', 'Intake Type'],
    lacks: ['Outcome Date', 'Outcome Type'],
    columns: {},
  },
  {
    name: "Homeward's template of outcomes",
    shape: 'outcomes',
    has: [...TEMPLATE, 'Outcome Date', 'Outcome Type'],
    lacks: ['Intake Date', 'Intake Type'],
    columns: {},
  },
  {
    name: 'Four tables',
    shape: 'stays',
    has: ['animal_id', 'outcome_type_id', 'outcome_type', 'intake_time', 'outcome_time'],
    lacks: [],
    columns: { intakeDate: 'intake_time', outcomeDate: 'outcome_time' },
  },
];

export function findLayout(headers: readonly string[]): Layout | undefined {
  const keys = new Set(headers.map(headerKey));
  const present = (names: string): boolean => names.split('|').some((name) => keys.has(headerKey(name)));
  return LAYOUTS.find(({ has, lacks }) => has.every(present) && !lacks.some(present));
}
