import { animalTypeOf, knownCategory } from '@/lib/domain/labels';
import type { Kind } from '@/lib/domain/vocabulary';
import type { RawTable } from '../tables/raw-table';
import { readAge } from '../values/ages';
import { trimCell } from '../values/cells';
import { readTimeCell } from '../values/clock';
import { DateReader } from '../values/dates';
import { readSex } from '../values/sex';
import { isPersonal, type Meaning, meaningsOf } from './header-meanings';

const MOST_LABELS_KEPT = 10_000;

/** A column's header and first values. */
export interface Column {
  header: string;
  personal: boolean;
  meanings: Map<Meaning, number>;
  /** Of the table's sample, trimmed, with the blanks. */
  values: string[];
}

export function columnsOf(table: RawTable): Column[] {
  return table.headers.map((header, index) => {
    const personal = isPersonal(header);
    const values = table.sample.map(({ cells }) => trimCell((cells[index] ?? '').slice(0, 200)));
    return { header, personal, meanings: personal ? new Map() : meaningsOf(header), values };
  });
}

export type ValueTest = (value: string) => boolean;

export function isEmpty(column: Column): boolean {
  return column.values.every((value) => value === '');
}

/** The share of the first filled values that pass; 0 in an empty column. */
export function share(column: Column, passes: ValueTest): number {
  const filled = column.values.filter((value) => value !== '').slice(0, 200);
  const passing = new Set([...new Set(filled)].filter(passes));
  return filled.filter((value) => passing.has(value)).length / (filled.length || 1);
}

export function isDate(value: string): boolean {
  return (['month_first', 'day_first'] as const).some(
    (order) => new DateReader('UTC', order).read(value) !== null,
  );
}

export function isTime(value: string): boolean {
  return readTimeCell(value) !== null;
}

export function isAge(value: string): boolean {
  return readAge(value) !== null;
}

export function isSex(value: string): boolean {
  return value.length > 1 && readSex(value) !== '';
}

export function isAnimalType(value: string): boolean {
  return animalTypeOf(value) !== 'Other';
}

export function isLabel(kind: Kind): ValueTest {
  return (value) => knownCategory(kind, value) !== 'unclassified';
}

/** The kind of record that a column's labels belong to, if they clearly belong to one. */
export function kindOfLabels(column: Column): Kind | null {
  const only = (kind: Kind, other: Kind): number =>
    share(column, (value) => isLabel(kind)(value) && !isLabel(other)(value));
  const [intake, outcome] = [only('intake', 'outcome'), only('outcome', 'intake')];
  const kind = intake > outcome ? 'intake' : 'outcome';
  const clear = Math.min(intake, outcome) < Math.max(intake, outcome) / 20;
  return clear && share(column, isLabel(kind)) >= 0.6 ? kind : null;
}

/** The first row, in the whole table, whose label only the other kind of record has. */
export function firstOfOtherKind(
  table: RawTable,
  column: Column,
  kind: Kind,
): { line: number; label: string } | null {
  const index = table.headers.indexOf(column.header);
  const other = kind === 'intake' ? 'outcome' : 'intake';
  const seen = new Set<string>();
  for (const batch of table.batches()) {
    for (const { cells, line, uneven } of batch) {
      const label = trimCell((cells[index] ?? '').slice(0, 200));
      if (uneven || seen.has(label)) continue;
      if (isLabel(other)(label) && !isLabel(kind)(label)) return { line, label };
      if (seen.size < MOST_LABELS_KEPT) seen.add(label);
    }
  }
  return null;
}
