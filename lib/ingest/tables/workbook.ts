import readWorkbook from 'read-excel-file/universal';
import { Problem } from '@/lib/domain/problem';
import { counted, LIMITS, pastLimit, tooManyBytes } from '../limits';
import { type Allowance, asBuffer, unzip, type ZipEntry } from './archives';
import {
  emptyFile,
  type GridReader,
  type InputFile,
  type RawTable,
  type Row,
  tooManyColumns,
} from './raw-table';

const BATCH_ROWS = 2000;

export function isWorkbook(entries: readonly ZipEntry[]): boolean {
  return entries.some(({ path }) => path === 'xl/workbook.xml');
}

/** The reader fills a sheet's whole rectangle, so one far-off cell in a small file could exhaust memory. */
function checkExtent(name: string, sheetXml: Uint8Array): void {
  let [rows, columns] = [0, 0];
  const filledCell =
    /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>/]*>|<(?:\w+:)?row\s[^<>]*?\br=["'](\d+)/g;
  let lastRow = 0;
  for (const [, letters, row, rowAlone] of asBuffer(sheetXml).toString('latin1').matchAll(filledCell)) {
    lastRow = Math.max(lastRow, Number(rowAlone ?? row));
    if (!letters) continue;
    let column = 0;
    for (let i = 0; i < letters.length; i++) column = column * 26 + letters.charCodeAt(i) - 64;
    columns = Math.max(columns, column);
    rows = lastRow;
  }
  if (columns > LIMITS.columns) throw tooManyColumns(name);
  if (rows * columns > LIMITS.sheetCells || lastRow > LIMITS.rows) {
    throw pastLimit(name, `${counted(LIMITS.sheetCells)} cells in a sheet`, 'Save it as CSV.');
  }
}

/** A spreadsheet keeps 15 digits of a number, and pads a longer one with zeros: show it as the rounded value it is. */
function numberText(digits: string): string {
  // Some programs store 12345678 as 1.2345678E7, with nothing lost.
  if (/e/i.test(digits) && Math.abs(Number(digits)) < 1e15) return String(Number(digits));
  return /^\d{15}0+$/.test(digits) ? Number(digits).toExponential().toUpperCase() : digits;
}

/** A workbook's date has no zone. The reader gives it as UTC, up to a millisecond early. */
function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  const date = new Date(Math.round(cell.getTime() / 1000) * 1000);
  if (Number.isNaN(date.getTime())) return String(date);
  const [day, time] = date.toISOString().slice(0, -5).split('T');
  if (day === '1899-12-30') return time;
  return time === '00:00:00' ? day : `${day} ${time}`;
}

/** A table for each sheet that has anything on it. */
export async function workbookTables(
  { name, bytes }: InputFile,
  entries: readonly ZipEntry[],
  allowance: Allowance,
  readGrid: GridReader,
): Promise<RawTable[]> {
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  if (size > LIMITS.documentBytes) throw tooManyBytes(name, LIMITS.documentBytes, 'for a workbook, unpacked');
  allowance.spend(name, size);
  for (const [path, xml] of unzip(name, bytes, entries)) if (path.endsWith('.xml')) checkExtent(name, xml);

  const sheets = await readWorkbook(new Blob([asBuffer(bytes) as BlobPart]), {
    parseNumber: numberText,
  }).catch(() => {
    throw new Problem(
      'bad_workbook',
      `${name} is a workbook that cannot be read. Open it and save it again, as .xlsx or CSV.`,
    );
  });
  const filled = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  if (filled.length === 0) throw emptyFile(name);
  return filled.map(({ sheet, data }) => {
    function* rows(): Generator<Row[]> {
      for (let start = 0; start < data.length; start += BATCH_ROWS) {
        yield data
          .slice(start, start + BATCH_ROWS)
          .map((row, i) => ({ cells: row.map(cellText), line: start + i + 1 }));
      }
    }
    return {
      ...readGrid(filled.length > 1 ? `${name} [${sheet}]` : name, rows),
      workbook: name,
    };
  });
}
