import writeExcelFile, { type Cell } from 'write-excel-file/universal';
import { MINUTES_PER_DAY } from '@/lib/domain/time';
import { sourceLine, type Sheet, type SheetColumn, type SheetValue } from './sheet';

const NUMBER_FORMATS = { count: '#,##0', days: '#,##0.0', mean: '#,##0.0', rate: '0.0%' };
const MS_PER_MINUTE = 60_000;

/** Text goes into text cells, which a spreadsheet never runs, whatever they start with. */
function cellOf(value: SheetValue, { format }: SheetColumn): Cell {
  if (typeof value !== 'number' || !format) return value;
  if (format !== 'day' && format !== 'minute') return { value, type: Number, format: NUMBER_FORMATS[format] };
  const minute = format === 'day' ? value * MINUTES_PER_DAY : value;
  const time = minute % MINUTES_PER_DAY === 0 ? '' : ' hh:mm';
  return { value: new Date(minute * MS_PER_MINUTE), type: Date, format: `yyyy-mm-dd${time}` };
}

/** The table alone on the first sheet, ready to sort; its title and source on a second. */
export function toXlsx({ title, notes = [], source, columns, rows }: Sheet): Promise<Blob> {
  const widths = columns.map(({ label, format }) => Math.max(label.length, format === 'minute' ? 16 : 10));
  const body = Array.from(rows, (row) =>
    row.map((value, index) => {
      if (typeof value === 'string') widths[index] = Math.max(widths[index], value.length);
      return cellOf(value, columns[index]);
    }),
  );
  const headings = columns.map(({ label, format }): Cell => ({
    value: label,
    fontWeight: 'bold',
    align: format ? 'right' : 'left',
  }));
  return writeExcelFile([
    {
      sheet: source.synthetic ? 'Synthetic data' : 'Data',
      data: [headings, ...body],
      columns: widths.map((width) => ({ width: Math.min(width, 60) + 2 })),
      stickyRowsCount: 1,
    },
    {
      sheet: 'About',
      data: [title, ...notes, sourceLine(source)].map((value) => [{ value, wrap: true }]),
      columns: [{ width: 100 }],
    },
  ]).toBlob();
}
