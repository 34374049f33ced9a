import Papa from 'papaparse';
import { isoDay, isoMinute } from '@/lib/domain/time';
import type { Sheet, SheetColumn, SheetValue } from './sheet';

/** Without it, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would run. Such text gets a leading apostrophe. */
const FORMULA = /^[=+\-@\t\r]/;
const ROWS_PER_PART = 2000;

function written(value: SheetValue, { format }: SheetColumn): SheetValue {
  if (typeof value !== 'number') return value;
  if (format === 'day') return isoDay(value);
  if (format === 'minute') return isoMinute(value).replace(' 00:00', '');
  return Number((format === 'rate' ? value * 100 : value).toFixed(4));
}

/** In parts, so that a long list is never held whole. */
export function* csvLines(rows: Iterable<readonly unknown[]>): Generator<string> {
  const lines = (part: (readonly unknown[])[]): string =>
    `${Papa.unparse(part, { escapeFormulae: FORMULA })}\r\n`;
  let part: (readonly unknown[])[] = [];
  for (const row of rows) {
    if (part.push(row) < ROWS_PER_PART) continue;
    yield lines(part);
    part = [];
  }
  if (part.length) yield lines(part);
}

function* sheetRows({ columns, rows, source }: Sheet): Generator<SheetValue[]> {
  const headings = columns.map(({ label, format }) => (format === 'rate' ? `${label} (%)` : label));
  yield source.synthetic ? [...headings, 'Data'] : headings;
  for (const row of rows) {
    const values = row.map((value, index) => written(value, columns[index]));
    yield source.synthetic ? [...values, 'Synthetic'] : values;
  }
}

/** For spreadsheets. Rates are percentages, and their headings say so. */
export function* csvParts(sheet: Sheet): Generator<string> {
  yield BYTE_ORDER_MARK;
  yield* csvLines(sheetRows(sheet));
}
