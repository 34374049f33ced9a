import { Problem } from '@/lib/domain/problem';

const MB = 1024 * 1024;

export const LIMITS = {
  /** One file, as it is given. */
  fileBytes: 1024 * MB,
  /** All the files of one import, once unpacked. */
  unpackedBytes: 2048 * MB,
  /** Times its own size that an import may unpack to, once past `plainlySmallBytes`. Real exports reach about 30. */
  unpackRatio: 200,
  plainlySmallBytes: 64 * MB,
  /** A workbook, unpacked, or a JSON object that wraps its rows: these are parsed whole. */
  documentBytes: 500 * MB,
  /** Rows times columns of a workbook's sheet. */
  sheetCells: 50_000_000,
  files: 1000,
  /** Archives inside archives. */
  nesting: 4,
  rows: 10_000_000,
  columns: 500,
  /** Characters in any cell. */
  cellLength: 100_000,
  /** Characters in a cell of a column that is stored. */
  storedCellLength: 500,
} as const;

export function counted(count: number): string {
  return count.toLocaleString('en-US');
}

export function pastLimit(place: string, what: string, remedy: string): Problem {
  return new Problem('too_large', `${place} is past the limit of ${what}. ${remedy}`, 413);
}

export function tooManyBytes(
  place: string,
  limit: number,
  ofWhat: string,
  remedy: string = 'Export a shorter period at a time, as CSV.',
): Problem {
  return pastLimit(place, `${counted(Math.round(limit / MB))} MB ${ofWhat}`, remedy);
}

export function tooManyFiles(place: string): Problem {
  return pastLimit(place, `${counted(LIMITS.files)} files in one import`, 'Import fewer at a time.');
}
