/** A table's cleaned cells, and what each column holds. */
import { pastLimit, counted } from '@/lib/ingest/limits';
import type { RawTable, Row } from '@/lib/ingest/tables/raw-table';
import { cleanCell } from '@/lib/ingest/values/cells';
import { SERIES_LIMITS } from '../limits';
import type { Grain } from '../series';
import { isMissing, readAmount } from './amounts';
import { grainWritten } from './periods';

export interface Column {
  at: number;
  header: string;
  /** By most of its filled cells. */
  holds: 'numbers' | 'yes_or_no' | 'text' | 'nothing';
  /** Set where most of its filled cells can be read as periods, which some numbers can. */
  grain: Grain | null;
}

export interface Sheet {
  name: string;
  columns: Column[];
  rows: Row[];
  /** It is from JSON or a workbook, whose numbers always come with a decimal point. */
  isTyped: boolean;
}

const CELLS_SAMPLED = 200;

function most<T>(items: readonly T[]): T | null {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].find(([, count]) => count * 2 > items.length)?.[0] ?? null;
}

function kindOf(cell: string): Column['holds'] {
  const amount = readAmount(cell);
  // One such as 1.2k is to be reported as unread, not passed over as words.
  if (!amount) return /^\W?\d[\d.,]{0,20} ?[\p{L}/°]{1,6}$/u.test(cell) ? 'numbers' : 'text';
  return amount.word === 'yes_or_no' ? 'yes_or_no' : 'numbers';
}

function describe(header: string, at: number, rows: readonly Row[]): Column {
  const filled = rows.map(({ cells }) => cells[at]).filter((cell) => !isMissing(cell));
  const step = Math.ceil(filled.length / CELLS_SAMPLED);
  const sample = filled.filter((_, index) => index % step === 0);
  if (sample.length === 0) return { at, header, holds: 'nothing', grain: null };
  const kinds = sample.map(kindOf);
  const holds = most(kinds) ?? (kinds.includes('numbers') ? 'numbers' : 'text');
  const grains = sample.map(grainWritten).filter((grain) => grain !== null);
  return {
    at,
    header,
    holds,
    grain: grains.length * 2 >= sample.length ? (most(grains) ?? grains[0]) : null,
  };
}

export function checkCells(name: string, cells: number): void {
  if (cells <= SERIES_LIMITS.cells) return;
  const limit = `${counted(SERIES_LIMITS.cells)} cells in one upload of series`;
  throw pastLimit(name, limit, 'Keep only the rows and columns that you need.');
}

/** `cellsBefore` are those of the upload's earlier tables. */
export function sheetOf(table: RawTable, isTyped: boolean, cellsBefore: number): Sheet {
  const { name, headers } = table;
  const rows: Row[] = [];
  for (const batch of table.batches()) {
    checkCells(name, cellsBefore + (rows.length + batch.length) * headers.length);
    for (const row of batch)
      rows.push({ ...row, cells: headers.map((_, at) => cleanCell(row.cells[at] ?? '')) });
  }
  return { name, rows, isTyped, columns: headers.map((header, at) => describe(header, at, rows)) };
}
