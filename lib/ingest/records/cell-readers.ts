import { NONE } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import { LIMITS } from '../limits';
import type { Field, Mapping } from '../mapping/fields';
import { cellTooLong, type RawTable, type Row } from '../tables/raw-table';
import { addAges, type Age, readAge } from '../values/ages';
import { isPlainId, isRoundedId, readId } from '../values/animal-id';
import { cleanCell, detach, readNumber, trimCell } from '../values/cells';
import { readNeutered, readNeuteredFromSex, readSex } from '../values/sex';
import type { RecordColumns } from './record-columns';

export type CellReader<T> = (row: Row) => T;
type Dictionaries = RecordColumns['dictionaries'];

/** A table's columns, by the fields that a mapping gives them. */
export class MappedCells {
  constructor(
    private readonly table: RawTable,
    private readonly mapping: Mapping,
  ) {}

  header(field: Field): string {
    return this.mapping.columns[field] ?? '';
  }

  raw(field: Field): CellReader<string> {
    const index = this.table.headers.indexOf(this.header(field));
    return index < 0 ? () => '' : ({ cells }) => cells[index] ?? '';
  }

  trimmed(field: Field): CellReader<string> {
    const raw = this.raw(field);
    return this.header(field) ? (row) => trimCell(raw(row)) : raw;
  }

  /** Works out each distinct cell once. */
  cached<T>(field: Field, read: (text: string) => T): CellReader<T> {
    if (!this.header(field)) {
      const blank = read('');
      return () => blank;
    }
    const raw = this.raw(field);
    const known = new Map<string, T>();
    return (row) => {
      const cell = raw(row);
      let value = known.get(cell);
      if (value === undefined)
        known.set(detach(cell), (value = read(this.short(field, row, cleanCell(cell)))));
      return value;
    };
  }

  id(field: 'animalId' | 'recordId'): CellReader<string> {
    const raw = this.raw(field);
    return (row) => {
      const cell = raw(row);
      if (isPlainId(cell)) return cell;
      const id = this.short(field, row, readId(cell));
      if (!isRoundedId(id)) return id;
      throw new Problem(
        'rounded_ids',
        `${this.place(field, row)}: a spreadsheet has turned the ID into ${id}, so its last digits are lost and different animals would be ` +
          'taken for one. Export the file again and import it without opening it, or set that column to Text before saving.',
      );
    };
  }

  private place(field: Field, { line }: Row): string {
    return `${this.table.name}, line ${line}, column "${this.header(field)}"`;
  }

  private short(field: Field, row: Row, text: string): string {
    if (text.length <= LIMITS.storedCellLength) return text;
    throw cellTooLong(`${this.place(field, row)},`, LIMITS.storedCellLength);
  }
}

function colorReader(cells: MappedCells, { color }: Dictionaries): CellReader<number> {
  if (!cells.header('secondaryColor')) return cells.cached('color', (text) => color.code(text));
  const primary = cells.cached('color', (text) => ({ text, codes: new Map<string, number>() }));
  const secondary = cells.cached('secondaryColor', (text) => text);
  return (row) => {
    const { text, codes } = primary(row);
    const second = secondary(row);
    let code = codes.get(second);
    if (code === undefined) {
      const both = text && second && text.toLowerCase() !== second.toLowerCase();
      codes.set(second, (code = color.code(both ? `${text}/${second}` : text || second)));
    }
    return code;
  };
}

export type Readers = Record<
  | 'name'
  | 'animalType'
  | 'breed'
  | 'color'
  | 'sex'
  | 'neutered'
  | 'condition'
  | 'intakeType'
  | 'outcomeType'
  | 'outcomeSubtype'
  | 'fileDays',
  CellReader<number>
> &
  Record<'age' | 'ageAtOutcome' | 'ageInNumbers', CellReader<Age | null>>;

/** For a text, the reader gives its code in the record's column. */
export function cellReaders(cells: MappedCells, dictionaries: Dictionaries): Readers {
  const coded = (
    field: Field,
    column: keyof Dictionaries,
    read?: (text: string) => string,
  ): CellReader<number> => cells.cached(field, (text) => dictionaries[column].code(read ? read(text) : text));
  const neutered = coded('neutered', 'neutered', readNeutered);
  const neuteredBySex = coded('sex', 'neutered', readNeuteredFromSex);
  const years = cells.cached('ageYears', (text) => readAge(text, 'y'));
  const months = cells.cached('ageMonths', (text) => readAge(text, 'm'));
  const days = cells.cached('ageDays', (text) => readAge(text, 'd'));
  return {
    name: coded('name', 'name'),
    animalType: coded('animalType', 'animalType'),
    breed: coded('breed', 'breed'),
    color: colorReader(cells, dictionaries),
    sex: coded('sex', 'sex', readSex),
    neutered: (row) => neutered(row) || neuteredBySex(row),
    condition: coded('condition', 'condition'),
    intakeType: coded('intakeType', 'label'),
    outcomeType: coded('outcomeType', 'label'),
    outcomeSubtype: coded('outcomeSubtype', 'subtype'),
    fileDays: cells.cached('fileDays', (text) => {
      const number = Math.trunc(readNumber(text));
      return Number.isNaN(number) ? NONE : number;
    }),
    age: cells.cached('age', (text) => readAge(text)),
    ageAtOutcome: cells.cached('ageAtOutcome', (text) => readAge(text)),
    ageInNumbers: (row) => {
      const [inYears, inMonths] = [years(row), months(row)];
      // Twelve months or more beside the years is the same age again, not a remainder.
      if (inMonths && inMonths.months >= 12 && inYears && Math.abs(inMonths.months - inYears.months) < 12)
        return inMonths;
      return addAges(inYears, inMonths) ?? days(row);
    },
  };
}
