import { NONE } from '@/lib/domain/columns';
import { INTAKE, OUTCOME, type Rejection, type RejectionReason } from '@/lib/domain/records';
import type { DateOrder } from '@/lib/domain/settings';
import { type Day, dayOf, type Minute } from '@/lib/domain/time';
import type { Kind } from '@/lib/domain/vocabulary';
import type { Field, Mapping } from '../mapping/fields';
import type { RawTable, Row } from '../tables/raw-table';
import { bornOn, OLDEST_YEARS } from '../values/ages';
import { excerpt } from '../values/cells';
import { DateReader } from '../values/dates';
import { type CellReader, cellReaders, MappedCells, type Readers } from './cell-readers';
import { RecordColumns } from './record-columns';

export interface Calendar {
  timeZone: string;
  order: DateOrder;
  /** On the shelter's wall clock. */
  today: Day;
}

/** Turns a table's rows into records, or rejections, under one order of day and month. */
export class RowReader {
  readonly columns = new RecordColumns();
  readonly rejections: Rejection[] = [];
  readonly dates: DateReader;
  /** Apart from the others, since a bad birth date must not count against the file. */
  readonly birthDates: DateReader;
  private readonly cells: MappedCells;
  private readonly read: Readers;
  private readonly animalId: CellReader<string>;
  private readonly recordId: CellReader<string>;
  private readonly birth: CellReader<{ text: string; at: Minute | null }>;
  private readonly intakeAt: CellReader<Minute | null>;
  private readonly outcomeAt: CellReader<Minute | null>;

  constructor(
    private readonly table: RawTable,
    private readonly mapping: Mapping,
    private readonly calendar: Calendar,
  ) {
    this.dates = new DateReader(calendar.timeZone, calendar.order);
    this.birthDates = new DateReader(calendar.timeZone, calendar.order);
    this.cells = new MappedCells(table, mapping);
    this.read = cellReaders(this.cells, this.columns.dictionaries);
    this.animalId = this.cells.id('animalId');
    this.recordId = mapping.columns.recordId ? this.cells.id('recordId') : () => '';
    this.birth = this.cells.cached('birthDate', (text) => ({
      text: excerpt(text),
      at: this.birthDates.read(text),
    }));
    this.intakeAt = this.eventReader('intake');
    this.outcomeAt = this.eventReader('outcome');
  }

  add(row: Row): void {
    if (row.uneven) return this.rejectUneven(row);
    const { shape } = this.mapping;
    const animalId = this.animalId(row);
    if (animalId === '') return this.reject(row, 'animalId', 'no_animal_id');
    const intakeAt = this.intakeAt(row);
    const outcomeAt = this.outcomeAt(row);
    if (intakeAt === null) return this.reject(row, 'intakeDate', 'unreadable_date');
    if (outcomeAt === null) return this.reject(row, 'outcomeDate', 'unreadable_date');
    if (dayOf(intakeAt) > this.calendar.today) return this.reject(row, 'intakeDate', 'future_date');
    if (dayOf(outcomeAt) > this.calendar.today) return this.reject(row, 'outcomeDate', 'future_date');
    const hasIntake = intakeAt !== NONE && shape !== 'outcomes';
    if (!hasIntake && outcomeAt === NONE)
      return this.reject(row, shape === 'outcomes' ? 'outcomeDate' : 'intakeDate', 'no_date');

    const { numbers, codes } = this.columns;
    const first = this.describe(row, animalId, hasIntake ? intakeAt : outcomeAt, intakeAt, outcomeAt);
    if (hasIntake) {
      numbers.kind[first] = INTAKE;
      numbers.at[first] = intakeAt;
      codes.label[first] = this.read.intakeType(row);
      codes.condition[first] = this.read.condition(row);
    }
    if (outcomeAt === NONE) return;
    const outcome = hasIntake ? this.columns.addLike(first) : first;
    numbers.kind[outcome] = OUTCOME;
    numbers.at[outcome] = outcomeAt;
    numbers.namedIntakeAt[outcome] = intakeAt;
    numbers.fileDays[outcome] = this.read.fileDays(row);
    codes.label[outcome] = this.read.outcomeType(row);
    codes.subtype[outcome] = this.read.outcomeSubtype(row);
    codes.condition[outcome] = this.read.condition(row);
  }

  /** Adds a record with what the row says of the animal. */
  private describe(row: Row, animalId: string, at: Minute, intakeAt: Minute, outcomeAt: Minute): number {
    const { read } = this;
    const { numbers, codes, dictionaries } = this.columns;
    const record = this.columns.add();
    numbers.line[record] = row.line;
    codes.animalId[record] = dictionaries.animalId.code(animalId);
    codes.recordId[record] = dictionaries.recordId.code(this.recordId(row));
    codes.name[record] = read.name(row);
    codes.animalType[record] = read.animalType(row);
    codes.breed[record] = read.breed(row);
    codes.color[record] = read.color(row);
    codes.sex[record] = read.sex(row);
    codes.neutered[record] = read.neutered(row);

    const day = dayOf(at);
    const birth = this.birth(row);
    const birthDay = birth.at === null ? NONE : dayOf(birth.at);
    if (birthDay <= day && birthDay > day - OLDEST_YEARS * 366) numbers.birthDay[record] = birthDay;
    else if (birth.text !== '') codes.oddBirthDate[record] = dictionaries.oddBirthDate.code(birth.text);

    const age = read.age(row) ?? read.ageInNumbers(row);
    const ageAtOutcome = outcomeAt === NONE ? null : read.ageAtOutcome(row);
    if (age) numbers.estimatedBirthDay[record] = bornOn(intakeAt === NONE ? day : dayOf(intakeAt), age);
    else if (ageAtOutcome) numbers.estimatedBirthDay[record] = bornOn(dayOf(outcomeAt), ageAtOutcome);
    return record;
  }

  /** The reader gives `NONE` for a blank, and null for a date that cannot be read. */
  private eventReader(kind: Kind): CellReader<Minute | null> {
    const date = this.cells.trimmed(`${kind}Date`);
    const time = this.cells.trimmed(`${kind}Time`);
    return (row) => {
      const text = date(row);
      return text === '' ? NONE : this.dates.read(text, time(row), row.line);
    };
  }

  private reject(row: Row, field: Field, reason: RejectionReason): void {
    const value = excerpt(this.cells.raw(field)(row));
    this.rejections.push({ line: row.line, column: this.cells.header(field), value, reason });
  }

  /** Its cells may have slid from a personal column, so none of them is kept. */
  private rejectUneven({ line, cells }: Row): void {
    const value = `${cells.length} cells under ${this.table.headers.length} headers`;
    this.rejections.push({ line, column: '', value, reason: 'uneven_row' });
  }
}
