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

function lines(rows: SheetValue[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

/** In parts, so that a long list is never held whole. Rates are percentages, and their headings say so. */
export function* csvParts({ columns, rows, source }: Sheet): Generator<string> {
  const headings = columns.map(({ label, format }) => (format === 'rate' ? `${label} (%)` : label));
  yield BYTE_ORDER_MARK + lines([source.synthetic ? [...headings, 'Data'] : headings]);
  let part: SheetValue[][] = [];
  for (const row of rows) {
    const values = row.map((value, index) => written(value, columns[index]));
    if (part.push(source.synthetic ? [...values, 'Synthetic'] : values) < ROWS_PER_PART) continue;
    yield lines(part);
    part = [];
  }
  if (part.length) yield lines(part);
}
