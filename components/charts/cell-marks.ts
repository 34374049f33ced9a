import { withParams } from '@/lib/views/links';
import type { Data, Row } from '@/lib/views/view';

/** One cell of a table as a row of its own, which is what the pointer and the keyboard step through. */
export function cellMark({ series }: Data, row: Row, column: number, joiner: string): Row {
  const { label, filter, color } = series[column];
  return {
    label: `${row.label}${joiner}${label}`,
    color,
    filter: row.filter && filter && withParams(row.filter, filter),
    cells: [row.cells[column]],
  };
}
