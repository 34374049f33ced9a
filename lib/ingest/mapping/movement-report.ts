// Animal Shelter Manager's report has a row for each movement of an animal. Deaths and returns are not movements:
// they stand in columns of their own, so read as it is, the report would have only live outcomes.
import { knownCategory } from '@/lib/domain/labels';
import { headerKey } from '../tables/header';
import { type RawTable, rawTable, type Row } from '../tables/raw-table';
import { detach, trimCell } from '../values/cells';

const NEEDED = [
  'sheltercode',
  'intakedate',
  'movementdate',
  'movementtype',
  'returndate',
  'deceaseddate',
  'puttosleep',
];
const DESCRIPTION = ['sheltercode', 'animalname', 'speciesname', 'breedname', 'basecolour', 'sexname'];
/** Headers that would mislead in the table of movements. The age is as of the export, and not of the intake. */
const REMARKS: Record<string, string> = { deceaseddate: 'read as deaths', animalage: 'when exported' };
const YES = /^(1|true|t|yes|y)$/i;

/** Such a report becomes a table of its movements, one of returns and one of deaths in care. */
export function splitMovements(table: RawTable): RawTable[] {
  const keys = table.headers.map(headerKey);
  if (!NEEDED.every((key) => keys.includes(key))) return [table];
  const cell = (row: Row, key: string): string => trimCell(row.cells[keys.indexOf(key)] ?? '');
  /** An animal in a foster home is still in care. */
  const departs = (row: Row): boolean =>
    cell(row, 'movementdate') !== '' && knownCategory('outcome', cell(row, 'movementtype')) !== 'movement';

  // A death is on every row of its animal, and is no outcome of the shelter's if any of them took the animal away.
  const diedElsewhere = new Set<string>();
  for (const batch of table.batches()) {
    for (const row of batch) {
      if (cell(row, 'deceaseddate') && !cell(row, 'returndate') && departs(row))
        diedElsewhere.add(detach(cell(row, 'sheltercode')));
    }
  }

  const described = DESCRIPTION.filter((key) => keys.includes(key));
  function events(
    name: string,
    kind: string,
    eventOf: (row: Row) => [date: string, label: string] | null,
  ): RawTable {
    return rawTable(`${table.name} [${name}]`, [...described, `${kind} date`, `${kind} type`], function* () {
      for (const batch of table.batches()) {
        yield batch.flatMap((row) => {
          // An uneven row is rejected among the movements.
          const event = !row.uneven && eventOf(row);
          return event
            ? [{ line: row.line, cells: [...described.map((key) => cell(row, key)), ...event] }]
            : [];
        });
      }
    });
  }
  const returns = events('returns', 'intake', (row) =>
    cell(row, 'returndate') && departs(row)
      ? [cell(row, 'returndate'), `Returned after ${cell(row, 'movementtype')}`]
      : null,
  );
  const deaths = events('deaths', 'outcome', (row) => {
    if (!cell(row, 'deceaseddate') || diedElsewhere.has(cell(row, 'sheltercode'))) return null;
    const inCare = YES.test(cell(row, 'puttosleep')) ? 'Euthanasia' : 'Died';
    return [cell(row, 'deceaseddate'), YES.test(cell(row, 'isdoa')) ? 'DOA' : inCare];
  });
  const headers = table.headers.map((header, at) =>
    Object.hasOwn(REMARKS, keys[at]) ? `${header}, ${REMARKS[keys[at]]}` : header,
  );
  return [{ ...table, headers }, ...[returns, deaths].filter(({ sample }) => sample.length > 0)];
}
