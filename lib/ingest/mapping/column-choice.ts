import { headerKey } from '../tables/header';
import { type Column, isEmpty, share, type ValueTest } from './column-profile';
import { type Field, FIELDS } from './fields';
import type { Meaning } from './header-meanings';

/** The fields that figures rest on, where a toss-up between two columns needs a person. */
const WEIGHTY: readonly Field[] = [
  'animalId',
  'intakeDate',
  'outcomeDate',
  'intakeType',
  'outcomeType',
  'animalType',
];

/** Gives each column to at most one field, and keeps the doubts that arise. */
export class ColumnChoice {
  readonly chosen: Partial<Record<Field, Column>> = {};
  readonly doubts: string[] = [];
  private readonly taken = new Set<Column>();

  constructor(private readonly columns: Column[]) {}

  free(): Column[] {
    return this.columns.filter((column) => !column.personal && !this.taken.has(column));
  }

  /** The free columns with the best name for a meaning, filled ones before empty ones. */
  best(meaning: Meaning, fits: (column: Column) => boolean = () => true): Column[] {
    const named = this.free().filter((column) => column.meanings.has(meaning) && fits(column));
    const rank = (column: Column): number => column.meanings.get(meaning) ?? 0;
    const top = Math.min(...named.map(rank));
    return named.filter((column) => rank(column) === top);
  }

  headed(header: string): Column[] {
    return this.free().filter((column) => headerKey(column.header) === headerKey(header));
  }

  /** Gives the field the first of some equally good columns, unless it has one. */
  give(field: Field, equals: Column[]): void {
    if (this.chosen[field] || equals.length === 0) return;
    const filled = equals.filter((column) => !isEmpty(column));
    const [column = equals[0], ...others] = filled;
    this.chosen[field] = column;
    for (const equal of equals) this.taken.add(equal);
    const rival = others.find(({ values }) => values.some((value, row) => value !== column.values[row]));
    if (!rival || !WEIGHTY.includes(field)) return;
    this.doubts.push(
      `Both "${column.header}" and "${rival.header}" could be the ${fieldName(field)}, and they differ.`,
    );
  }

  /** Gives the field a column whose header says too little, and asks for that to be confirmed. */
  guess(field: Field, [column]: Column[]): void {
    if (this.chosen[field] || !column) return;
    this.give(field, [column]);
    this.doubts.push(`"${column.header}" may be the ${fieldName(field)}, but its header does not say so.`);
  }
}

export function fieldName(field: Field): string {
  return FIELDS[field].label.replace(/^./, (first) => first.toLowerCase());
}

export function mostly(passes: ValueTest, least: number = 0.5): (column: Column) => boolean {
  return (column) => share(column, passes) >= least;
}

export function emptyOrMostly(passes: ValueTest): (column: Column) => boolean {
  return (column) => isEmpty(column) || mostly(passes)(column);
}
