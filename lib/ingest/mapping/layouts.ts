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

export const LAYOUTS: Layout[] = [
  {
    name: 'Austin intakes, to May 2025',
    shape: 'intakes',
    has: ['Animal ID', 'DateTime', 'Intake Type'],
    lacks: ['Outcome Type', 'Outcome Date', 'Intake Date'],
    columns: { intakeDate: 'DateTime' },
  },
  {
    name: 'Austin outcomes, to May 2025',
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
