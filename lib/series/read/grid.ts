/** Finds the header of a series' rows by the dates below or in it, as its column names could be anything. */
import { isFilled } from '@/lib/ingest/tables/header';
import {
  emptyFile,
  firstRows,
  rawTable,
  type RawTable,
  type Row,
  type RowSource,
} from '@/lib/ingest/tables/raw-table';
import { grainWritten, periodHeading } from './periods';

const ROWS_SEARCHED = 100;
const ROWS_COMPARED = 7;

function filledCount({ cells }: Row): number {
  return cells.filter(isFilled).length;
}

/** The first column in which the first row and most of the next ones have a period, or -1. */
function periodColumn(rows: readonly Row[]): number {
  const compared = rows.slice(0, ROWS_COMPARED);
  return (rows.at(0)?.cells ?? []).findIndex((cell, column) => {
    if (!grainWritten(cell)) return false;
    // A short file's notes would outvote its dates.
    const others = compared.filter((row) => !grainWritten(row.cells[column] ?? ''));
    return compared.length - others.length > others.filter((row) => filledCount(row) > 1).length;
  });
}

function hasPeriodHeadings({ cells }: Row): boolean {
  const headings = cells.map((cell) => periodHeading(cell.slice(0, 100)));
  return headings.some((heading, at) => heading && headings[at + 1]);
}

/** A header with a row of units below it, made one row: `date,rain` and `,mm` give `date,rain (mm)`. */
function withUnitsRow([header, units, ...below]: readonly Row[]): Row | null {
  const column = periodColumn(below);
  if (column < 0 || filledCount(header) < filledCount(below[0]) || !isFilled(header.cells[column] ?? ''))
    return null;
  if (!/^\W*([ymd][-/.ymd]{3,9}\W*)?$/i.test((units.cells[column] ?? '').slice(0, 20))) return null;
  if (hasPeriodHeadings(units) || units.cells.some((cell) => /^\W?\d/.test(cell))) return null;
  const cells = header.cells.map((cell, at) => {
    const unit = (units.cells[at] ?? '').replace(/[()[\]]/g, '').trim();
    return at === column || /^-*$/.test(unit) ? cell : `${cell} (${unit})`;
  });
  return { cells, line: units.line };
}

/** A header that stands on a row of its own, or the first row of a file that has none. */
function findStart(rows: readonly Row[]): { row: Row; isHeader: boolean } {
  const fullest = Math.max(...rows.map(filledCount));
  for (const [at, row] of rows.entries()) {
    const own = periodColumn(rows.slice(at));
    if (own !== 0 && hasPeriodHeadings(row)) return { row, isHeader: true };
    const next = rows.at(at + 1);
    // A title can hold a date, but is shorter than the rows below.
    if (next && filledCount(row) < filledCount(next) * 0.5) continue;
    if (own >= 0 && grainWritten(next?.cells[own] ?? row.cells[own])) return { row, isHeader: false };
    const merged = withUnitsRow(rows.slice(at));
    if (merged) return { row: merged, isHeader: true };
    const below = periodColumn(rows.slice(at + 1));
    // Only the first column may lack a heading. Any other blank is that of a title.
    if (!next || below < 0 || (below > 0 && !isFilled(row.cells[below] ?? ''))) continue;
    if (row.cells.length >= next.cells.findLastIndex(isFilled)) return { row, isHeader: true };
  }
  return { row: rows.find((row) => filledCount(row) > fullest * 0.6) ?? rows[0], isHeader: true };
}

function textOf({ cells }: Row): string {
  return cells.map((cell) => cell.trim().toLowerCase()).join();
}

/** Leaves out titles, empty rows and the header where a printed report repeats them. */
export function seriesGrid(name: string, source: RowSource): RawTable {
  const top = firstRows(source, ROWS_SEARCHED * 10)
    .filter(filledCount)
    .slice(0, ROWS_SEARCHED)
    .map((row) => ({ ...row, cells: row.cells.slice(0, 1000) }));
  if (top.length === 0) throw emptyFile(name);
  const { row: start, isHeader } = findStart(top);
  const firstLine = start.line + Number(isHeader);
  const above = new Set(top.filter(({ line }) => line < firstLine).map(textOf));
  const width = isHeader ? start.cells.length : Math.max(...top.map(({ cells }) => cells.length));
  return rawTable(name, isHeader ? start.cells : Array.from({ length: width }, () => ''), function* () {
    for (const batch of source()) {
      yield batch
        .filter((row) => row.line >= firstLine && row.cells.some(isFilled) && !above.has(textOf(row)))
        .map((row) => (row.cells.slice(width).some(isFilled) ? { ...row, uneven: true } : row));
    }
  });
}
