export interface NoteCell {
  id: string;
  kind: 'note';
  /** Markdown. */
  text: string;
}

export interface ChartCell {
  id: string;
  kind: 'chart';
  /** The explorer's query string. */
  chart: string;
  /** Blank for the explorer's own question. */
  title: string;
  /** Takes both columns of a wide screen. */
  wide: boolean;
}

export interface SqlCell {
  id: string;
  kind: 'sql';
  sql: string;
  /** How its result is drawn, blank to let the explorer choose. Null shows the rows alone. */
  drawing: string | null;
}

export type Cell = NoteCell | ChartCell | SqlCell;

export const CELL_NAMES: Record<Cell['kind'], string> = { note: 'Note', chart: 'Chart', sql: 'SQL' };

/** Not `randomUUID`, which browsers keep from pages served over plain HTTP. */
export function newCellId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  const keys = Object.keys(a ?? {});
  return JSON.stringify(a, keys) === JSON.stringify(b, keys);
}
