import type { SqlResult } from './messages';

function drawable(text: string): number | null {
  const value = Number(text);
  return Number.isFinite(value) ? value : null;
}

/** Only the columns that the engine calls numbers become numbers, so an ID of digits stays a label. */
export function chartValues({ columns, rows }: SqlResult): {
  columns: string[];
  rows: (string | number | null)[][];
} {
  return {
    columns: columns.map(({ name }) => name),
    rows: rows.map((row) =>
      row.map((text, index) => (text && columns[index].numeric ? drawable(text) : text)),
    ),
  };
}
