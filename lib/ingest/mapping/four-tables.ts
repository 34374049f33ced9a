import { Problem } from '@/lib/domain/problem';
import { headerKey } from '../tables/header';
import { type RawTable, rawTable } from '../tables/raw-table';
import { readId } from '../values/animal-id';

interface LookUp {
  name: string;
  /** The header of its key, and that of the column of `animal_outcomes` that refers to it. */
  key: string;
  reference: string;
  /** The columns that it adds. It is recognised by its key and the first of them. */
  gives: string[];
}

const LOOK_UPS: LookUp[] = [
  {
    name: 'animals',
    key: 'animal_id',
    reference: 'animal_id',
    gives: ['animal_type', 'animal_name', 'breed', 'animal_coloring'],
  },
  { name: 'outcome_types', key: 'id', reference: 'outcome_type_id', gives: ['outcome_type'] },
  { name: 'outcome_subtypes', key: 'id', reference: 'outcome_subtype_id', gives: ['outcome_subtype'] },
];

function columnOf(table: RawTable, header: string): number {
  return table.headers.map(headerKey).indexOf(headerKey(header));
}

function isStays(table: RawTable): boolean {
  return (
    columnOf(table, 'outcome_type_id') >= 0 &&
    columnOf(table, 'animal_id') >= 0 &&
    columnOf(table, 'outcome_type') < 0
  );
}

function isLookUp(table: RawTable, { key, gives }: LookUp): boolean {
  const dated = table.headers.some((header) => /date|time/.test(headerKey(header)) && !/birth/i.test(header));
  return !dated && columnOf(table, key) >= 0 && columnOf(table, gives[0]) >= 0;
}

function rowsByKey(tables: RawTable[], { key, gives }: LookUp): Map<string, string[]> {
  const rows = new Map<string, string[]>();
  for (const table of tables) {
    const keyColumn = columnOf(table, key);
    const columns = gives.map((header) => columnOf(table, header));
    for (const batch of table.batches()) {
      for (const { cells } of batch)
        rows.set(
          readId(cells[keyColumn] ?? ''),
          columns.map((column) => cells[column] ?? ''),
        );
    }
  }
  rows.delete('');
  return rows;
}

/** Replaces `animal_outcomes` and its three look-up tables by one table. A key that finds nothing loses no row. */
export function joinFourTables(tables: RawTable[]): RawTable[] {
  const stays = tables.find(isStays);
  const parts = LOOK_UPS.map((lookUp) => tables.filter((table) => isLookUp(table, lookUp)));
  if (!stays) {
    const [stranded] = parts
      .slice(1)
      .flat()
      .filter((table) => !table.workbook && table.headers.length <= 3);
    if (!stranded) return tables;
    throw new Problem(
      'missing_table',
      `${stranded.name} is a look-up table for animal_outcomes, which is not in this import. Import all four tables together.`,
    );
  }
  const missing = LOOK_UPS.filter((_, index) => parts[index].length === 0);
  if (missing.length > 0) {
    const names = missing.map(
      ({ name, key, gives }) => `${name} (with the columns ${[key, ...gives].join(', ')})`,
    );
    throw new Problem(
      'missing_table',
      `${stays.name} refers to tables that are not in this import: ${names.join('; ')}. Import all four together.`,
    );
  }
  const found = LOOK_UPS.map((lookUp, index) => rowsByKey(parts[index], lookUp));
  const blanks = LOOK_UPS.map(({ gives }) => gives.map(() => ''));

  const join = (table: RawTable): RawTable => {
    const references = LOOK_UPS.map(({ reference }) => columnOf(table, reference));
    return rawTable(table.name, [...table.headers, ...LOOK_UPS.flatMap(({ gives }) => gives)], function* () {
      for (const batch of table.batches()) {
        yield batch.map(({ cells: own, line, uneven }) => {
          const cells: string[] = [];
          for (let column = 0; column < table.headers.length; column++) cells.push(own[column] ?? '');
          for (let i = 0; i < references.length; i++) {
            for (const cell of found[i].get(readId(cells[references[i]] ?? '')) ?? blanks[i])
              cells.push(cell);
          }
          return { cells, line, uneven };
        });
      }
    });
  };
  const lookUpTables = new Set(parts.flat());
  return tables
    .filter((table) => !lookUpTables.has(table))
    .map((table) => (isStays(table) ? join(table) : table));
}
