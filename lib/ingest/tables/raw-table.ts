import { Problem } from '@/lib/domain/problem';
import { counted, LIMITS, pastLimit } from '../limits';
import { cleanCell } from '../values/cells';

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export interface Row {
  cells: string[];
  /** The line on which the row starts. */
  line: number;
  /** It has more cells than the header, or the file ends in the middle of it. */
  uneven?: boolean;
}

/** Reads the rows afresh on each call, a batch at a time, so that they are never all in memory. */
export type RowSource = () => Iterable<Row[]>;

/** A file, or a workbook's sheet, as text cells under headers. */
export interface RawTable {
  name: string;
  /** Distinct and not blank. */
  headers: string[];
  /** The first rows. A row may have fewer cells than there are headers. */
  sample: Row[];
  batches: RowSource;
  /** For a sheet, the name of its workbook. */
  workbook?: string;
}

/** Finds the header of a file's or a sheet's rows. */
export type GridReader = (name: string, rows: RowSource) => RawTable;

const SAMPLE_ROWS = 1000;

export function firstRows(batches: RowSource, count: number = SAMPLE_ROWS): Row[] {
  const rows: Row[] = [];
  for (const batch of batches()) {
    rows.push(...batch.slice(0, count - rows.length));
    if (rows.length === count) break;
  }
  return rows;
}

export function emptyFile(name: string): Problem {
  return new Problem(
    'empty_file',
    `${name} is empty. Export it again, with a header row and the records below it.`,
  );
}

export function tooManyColumns(name: string): Problem {
  return pastLimit(
    name,
    `${LIMITS.columns} columns`,
    'Export only the columns about animals and their stays.',
  );
}

export function cellTooLong(place: string, limit: number): Problem {
  return pastLimit(
    place,
    `${counted(limit)} characters in a cell`,
    'Shorten the cell, or leave its column out.',
  );
}

function distinctHeaders(cells: readonly string[]): string[] {
  const headers = new Set<string>();
  cells.forEach((cell, index) => {
    const header = cleanCell(cell.slice(0, 200)) || `Column ${index + 1}`;
    let distinct = header;
    for (let copy = 2; headers.has(distinct); copy++) distinct = `${header} (${copy})`;
    headers.add(distinct);
  });
  return [...headers];
}

export function rawTable(name: string, headerCells: readonly string[], source: RowSource): RawTable {
  if (headerCells.length > LIMITS.columns) throw tooManyColumns(name);
  function* batches(): Generator<Row[]> {
    let rows = 0;
    for (const batch of source()) {
      rows += batch.length;
      if (rows > LIMITS.rows) throw pastLimit(name, `${counted(LIMITS.rows)} rows`, 'Split it by year.');
      const long = batch.find(({ cells }) => cells.some((cell) => cell.length > LIMITS.cellLength));
      if (long) throw cellTooLong(`${name}, line ${long.line},`, LIMITS.cellLength);
      yield batch;
    }
  }
  return { name, headers: distinctHeaders(headerCells), sample: firstRows(batches), batches };
}
