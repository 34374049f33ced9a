import { dayOf, isoDay, isoMinute, minuteOfDay } from '@/lib/domain/time';
import { animalTypeOf, knownCategory } from '@/lib/domain/labels';
import { CATEGORY_NAMES, type Kind } from '@/lib/domain/vocabulary';
import { type Column, columnsOf } from './mapping/column-profile';
import { type Field, fieldsOf, type Mapping } from './mapping/fields';
import { columnsLeftOut, headerSignature, type Resolved, resolveMappings } from './mapping/resolve';
import { likelyOrder, type ReadOptions } from './records/read-table';
import type { RawTable } from './tables/raw-table';
import { type AgeUnit, readAge } from './values/ages';
import { isRoundedId, readId } from './values/animal-id';
import { cleanCell, excerpt } from './values/cells';
import { readTimeCell } from './values/clock';
import { DateReader } from './values/dates';
import { readNeutered, readSex } from './values/sex';

export interface FieldSample {
  field: Field;
  header: string;
  /** `read` is null where the value cannot be read. */
  values: { raw: string; read: string | null }[];
}

/** Plain JSON, for the form's step on columns. */
export interface TableDescription extends Omit<Resolved, 'table'> {
  name: string;
  signature: string;
  sure: boolean;
  /** A personal column shows no examples. */
  columns: { header: string; personal: boolean; examples: string[] }[];
  samples: FieldSample[];
  columnsLeftOut: string[];
}

const EXAMPLES = 3;

function examplesOf({ values }: Column): string[] {
  return [...new Set(values)].filter((value) => value !== '').slice(0, EXAMPLES);
}

/** How each field's values are shown once read. Other fields are stored as they are written. */
function showers(dates: DateReader): Partial<Record<Field, (raw: string) => string | null>> {
  const date = (raw: string): string | null => {
    const at = dates.read(raw);
    if (at === null) return null;
    return minuteOfDay(at) === 0 ? isoDay(dayOf(at)) : isoMinute(at);
  };
  const time = (raw: string): string | null => {
    const clock = readTimeCell(raw);
    return clock && isoMinute(clock.minutes).slice(-5);
  };
  const label = (kind: Kind) => (raw: string) => CATEGORY_NAMES[kind][knownCategory(kind, raw)] ?? null;
  const age = (unit?: AgeUnit) => (raw: string) => {
    const read = readAge(raw, unit);
    if (!read) return null;
    const parts = [
      [Math.floor(read.months / 12), 'year'],
      [Number((read.months % 12).toFixed(1)), 'month'],
      [Math.round(read.days), 'day'],
    ] as const;
    return (
      parts
        .flatMap(([count, noun]) => (count ? `${count} ${noun}${count === 1 ? '' : 's'}` : []))
        .join(' ') || '0 days'
    );
  };
  return {
    animalId: (raw) => (isRoundedId(raw) ? null : readId(raw)),
    intakeDate: date,
    outcomeDate: date,
    birthDate: date,
    intakeTime: time,
    outcomeTime: time,
    intakeType: label('intake'),
    outcomeType: label('outcome'),
    animalType: animalTypeOf,
    sex: (raw) => readSex(raw) || 'unknown',
    neutered: (raw) => readNeutered(raw) || 'unknown',
    age: age(),
    ageAtOutcome: age(),
    ageYears: age('y'),
    ageMonths: age('m'),
    ageDays: age('d'),
  };
}

function samplesOf(mapping: Mapping, columns: Column[], dates: DateReader): FieldSample[] {
  const show = showers(dates);
  return fieldsOf(mapping.shape).flatMap((field) => {
    const column = columns.find(({ header }) => header === mapping.columns[field]);
    if (!column) return [];
    const values = examplesOf(column).map((raw) => ({
      raw: excerpt(raw),
      read: (show[field] ?? cleanCell)(raw),
    }));
    return { field, header: column.header, values };
  });
}

/** How each table would be read, judged by its first rows. */
export function describeTables(tables: readonly RawTable[], options: ReadOptions): TableDescription[] {
  return resolveMappings(tables, options.mappings).map((resolved) => {
    const { table, ...facts } = resolved;
    const columns = columnsOf(table);
    return {
      ...facts,
      name: table.name,
      signature: headerSignature(table.headers),
      sure: facts.doubts.length === 0,
      columns: columns.map((column) => ({
        header: column.header,
        personal: column.personal,
        examples: column.personal ? [] : examplesOf(column).map(excerpt),
      })),
      samples: samplesOf(
        facts.mapping,
        columns,
        new DateReader(options.timeZone, likelyOrder(resolved, options)),
      ),
      columnsLeftOut: columnsLeftOut(resolved),
    };
  });
}
