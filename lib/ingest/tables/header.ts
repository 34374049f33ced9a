import { emptyFile, firstRows, type RawTable, rawTable, type Row, type RowSource } from './raw-table';

/** Tells whether a text is a column name that the caller knows. */
export type HeaderTest = (cell: string) => boolean;

/** Headers that differ only in case, spacing, punctuation, accents or a copy's number have one key. */
export function headerKey(header: string): string {
  return header
    .slice(0, 200)
    .replace(/ \(\d+\)$/, '')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('#', 'no')
    .replace(/[^\p{L}\d]+/gu, '');
}

const ROWS_SEARCHED = 100;
const FOOTER =
  /^\s*((grand |sub ?)?totals?\b|sum\b|(record |row )?count\b|page \d|(report )?(generated|printed|exported)\b|end of report|source:|notes?:|\(?\d[\d,]* (rows?|records?|animals?)\b|[-=_`]{3})/i;

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

/** The first row with the most known names; failing that, the first that is about as full as any. */
function findHeader(rows: Row[], isHeader: HeaderTest): Row | undefined {
  const known = rows.map(({ cells }) => new Set(cells.slice(0, 1000).filter(isHeader)).size);
  const mostKnown = Math.max(...known);
  if (mostKnown >= 2) return rows[known.indexOf(mostKnown)];
  const filled = rows.map(({ cells }) => cells.filter(isFilled).length);
  const fullest = Math.max(1, ...filled);
  return rows.find((_, index) => filled[index] > fullest * 0.6);
}

/** A line of totals or a report's footer. An animal named Total has more than numbers beside it. */
export function isFooter(cells: string[], first: number): boolean {
  if (!FOOTER.test(cells[first])) return false;
  const rest = cells.slice(first + 1).filter(isFilled);
  return (
    rest.length <= 1 || rest.every((cell) => /^[\s=_-]*$|^\s*[-$]?[\d,]*\.?\d+%?\s*$/.test(cell.slice(0, 40)))
  );
}

/** Finds the header of a grid, and leaves out what is not data: titles, empty rows, totals, the header again. */
export function tableOfGrid(name: string, source: RowSource, isHeader: HeaderTest): RawTable {
  const top = firstRows(source, ROWS_SEARCHED * 10)
    .filter(({ cells }) => cells.some(isFilled))
    .slice(0, ROWS_SEARCHED);
  const header = findHeader(top, isHeader);
  if (!header) throw emptyFile(name);
  const width = header.cells.length;
  const keys = header.cells.map(headerKey);
  const probe = header.cells.findLastIndex(isFilled);
  const probeText = header.cells[probe].trim().toLowerCase();
  const titles = new Set(
    top.filter(({ line }) => line < header.line).map(({ cells }) => cells.find(isFilled)),
  );

  const isData = (row: Row): boolean => {
    const { cells } = row;
    const first = cells.findIndex(isFilled);
    if (row.line <= header.line || first < 0 || isFooter(cells, first)) return false;
    if (titles.size > 0 && titles.has(cells[first]) && !cells.slice(first + 1).some(isFilled)) return false;
    if (cells[probe]?.trim().toLowerCase() === probeText) {
      if (keys.every((key, index) => key === headerKey(cells[index] ?? ''))) return false;
    }
    if (cells.length > width && cells.slice(width).some(isFilled)) row.uneven = true;
    return true;
  };
  return rawTable(name, header.cells, function* () {
    for (const batch of source()) yield batch.filter(isData);
  });
}
