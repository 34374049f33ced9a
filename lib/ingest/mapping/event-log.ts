import { Problem } from '@/lib/domain/problem';
import type { Kind } from '@/lib/domain/vocabulary';
import { type RawTable, rawTable, type Row } from '../tables/raw-table';
import { excerpt } from '../values/cells';
import { type Column, columnsOf, isAnimalType, share } from './column-profile';
import type { Meaning } from './header-meanings';

const KINDS: readonly Kind[] = ['intake', 'outcome'];
/** Alone, or before the type as in Shelterluv's Outcome.Adoption. */
const SAYS: Record<Kind, RegExp> = {
  intake: /^\s*((intake|incoming|in)\s*$|intake\s*[.:-])/i,
  outcome: /^\s*((outcome|outgoing|out)\s*$|outcome\s*[.:-])/i,
};
const NOUNS: [Meaning, string][] = [
  ['someDate', 'date'],
  ['someTime', 'time'],
  ['someType', 'type'],
  ['someSubtype', 'subtype'],
];

function kindOf(cell: string): Kind | undefined {
  return KINDS.find((kind) => SAYS[kind].test(cell));
}

/** A column that only ever says IN may be a state. */
function marksKinds(column: Column): boolean {
  const marked = share(column, (value) => kindOf(value) !== undefined) >= 0.9;
  return marked && !column.personal && column.values.some((value) => value.length > 2 && kindOf(value));
}

/** In a table of intakes alone, a plain Date is the intake date. */
function headerFor(kind: Kind, column: Column, marker: Column): string {
  const noun = NOUNS.find(([meaning]) => column.meanings.has(meaning))?.[1];
  const onlyMarks = column === marker && !column.values.some((value) => /[.:-]/.test(value));
  const other = onlyMarks || share(column, isAnimalType) >= 0.2;
  return noun && !other ? `${kind} ${noun}` : column.header;
}

/** A log with one date column, and a column that says Intake or Outcome, becomes a table of each. */
export function splitEvents(table: RawTable): RawTable[] {
  const columns = columnsOf(table);
  const named = (...meanings: Meaning[]): boolean =>
    columns.some((column) => meanings.some((meaning) => column.meanings.has(meaning)));
  if (!named('someDate', 'someTime')) return [table];
  const marker = columns.find(marksKinds);
  const dated = columns.some(
    (column) =>
      column !== marker && (column.meanings.has('intakeDate') || column.meanings.has('outcomeDate')),
  );
  if (!marker || dated) return [table];

  const index = columns.indexOf(marker);
  const kindOfRow = ({ cells, line, uneven }: Row): Kind => {
    // An uneven row is rejected whichever table it is in.
    const kind = uneven ? 'intake' : kindOf(cells[index] ?? '');
    if (kind) return kind;
    throw new Problem(
      'unknown_event',
      `${table.name}, line ${line}, column "${marker.header}": "${excerpt(cells[index] ?? '')}" is neither Intake nor Outcome. ` +
        'Correct it, or export only intakes and outcomes.',
    );
  };
  return KINDS.map((kind) => {
    const otherKind = kind === 'intake' ? 'outcome' : 'intake';
    // The other kind's own columns would make this look like a table of stays.
    const kept = columns.filter((column) => column === marker || !column.meanings.has(`${otherKind}Type`));
    const places = kept.map((column) => columns.indexOf(column));
    const headers = kept.map((column) => headerFor(kind, column, marker));
    const half = rawTable(`${table.name} [${kind}s]`, headers, function* () {
      for (const batch of table.batches()) {
        yield batch
          .filter((row) => kindOfRow(row) === kind)
          .map((row) => ({ ...row, cells: places.map((place) => row.cells[place] ?? '') }));
      }
    });
    return { ...half, workbook: table.workbook };
  }).filter(({ sample }) => sample.length > 0);
}
