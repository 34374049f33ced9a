import { harmless } from './terminal';

/** Lines up cells in columns. The first `leftColumns` are text; the rest are numbers, set to the right. */
export function textTable(rows: readonly string[][], leftColumns: number): string {
  const cells = rows.map((row) => row.map(harmless));
  const widths = cells[0].map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < leftColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
