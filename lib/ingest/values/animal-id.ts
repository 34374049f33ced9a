import { cleanCell } from './cells';

/** The usual kind, which needs no cleaning. */
export function isPlainId(cell: string): boolean {
  return /^[A-Z]?\d{1,11}$/.test(cell);
}

/** Data tools write whole numbers as `123.0` when their column has a blank. */
export function readId(cell: string): string {
  if (isPlainId(cell)) return cell;
  const id = cleanCell(cell);
  return id.endsWith('.0') && /^\d+\.0$/.test(id) ? id.slice(0, -2) : id;
}

/** Whether a spreadsheet has rounded the ID, as in `1.2E+15`. */
export function isRoundedId(id: string): boolean {
  return /^\d(?:[.,]\d+E\+?|E\+)\d+$/i.test(id);
}
