import { Dictionary, NONE } from '@/lib/domain/columns';
import type { Day } from '@/lib/domain/time';
import type { ColumnData } from '@/lib/warehouse/column-data';
import type { WarehouseColumn } from '@/lib/warehouse/table';

/** When a column's value can be known. A model that is to predict must not be given what comes later. */
export const KNOWN_WORDS = {
  before: 'Before the day',
  intake: 'At intake',
  filled_in: 'At intake, or filled in from the outcome',
  day_end: 'At the day’s end',
  outcome: 'Only at the outcome',
  after_outcome: 'Only after the outcome',
} as const;

export type Known = keyof typeof KNOWN_WORDS;

/** Some of a table's rows, before the joins. */
export interface Part {
  /** Each row's day. */
  days: Int32Array;
  columns: Record<string, ColumnData>;
}

/** A column can only give a value for each row of a part, so no join can add or lose a row. */
export interface AnalysisColumn extends WarehouseColumn {
  name: string;
  unit?: string;
  known: Known;
  /** All the values that it can have, where they are fixed. */
  categories?: readonly string[];
  valuesOf: (part: Part) => ColumnData;
}

/** Rows come in order of day, so that each day is worked out once. */
function onceADay<T>(valueOn: (day: Day) => T): (day: Day) => T {
  let last: { day: Day; value: T } | undefined;
  return (day) => (last?.day === day ? last : (last = { day, value: valueOn(day) })).value;
}

export function integersByDay(valueOn: (day: Day) => number | boolean | null): AnalysisColumn['valuesOf'] {
  return ({ days }) => days.map(onceADay((day) => Number(valueOn(day) ?? NONE)));
}

export function realsByDay(valueOn: (day: Day) => number | null): AnalysisColumn['valuesOf'] {
  return ({ days }) => new Float64Array(days).map(onceADay((day) => valueOn(day) ?? NaN));
}

export function textsByDay(valueOn: (day: Day) => string): AnalysisColumn['valuesOf'] {
  return ({ days }) => {
    const dictionary = new Dictionary();
    return { codes: days.map(onceADay((day) => dictionary.code(valueOn(day)))), values: dictionary.values };
  };
}
