import Papa from 'papaparse';
import { Problem } from '@/lib/domain/problem';
import { LIMITS } from '../limits';
import { cellTooLong, type Row, type RowSource, tooManyColumns } from './raw-table';
import { countLineEnds, firstPiece, type TextSource } from './text';

const SEPARATORS = [',', '\t', ';', '|'];
const LONGEST_ROW = 10 * LIMITS.cellLength;

/** Papa Parse takes a quote as a quote only right after the separator. */
function closeUpQuotes(text: string, separator: string): string {
  if (!text.includes(`${separator} `) || !text.includes(' "')) return text;
  return text.replace(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

function parse(text: string, delimiter: string, more: boolean): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter, newline: '\n' }).parse(text, 0, more);
}

/** The separator that puts the most cells in rows of one width. Papa Parse's own guess is misled by titles. */
function findSeparator(head: string): string {
  const declared = /^"?sep=([,;|\t])/i.exec(head);
  if (declared) return declared[1];
  const scores = SEPARATORS.map((separator) => {
    const cellsByWidth = new Map<number, number>();
    for (const { length } of parse(closeUpQuotes(head, separator), separator, false).data) {
      if (length > 1) cellsByWidth.set(length, (cellsByWidth.get(length) ?? 0) + length);
    }
    return Math.max(0, ...cellsByWidth.values());
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

function unclosedQuote(name: string, line: number): Problem {
  return new Problem(
    'unclosed_quote',
    `${name}, line ${line}: a quote is opened and not closed properly, so the rows after it cannot be told apart. ` +
      'If the file was cut off, download it again; otherwise close the quote, and write any quote inside it twice.',
  );
}

/** The rows of CSV, TSV and the like. */
export function delimitedRows(name: string, text: TextSource): RowSource {
  const separator = findSeparator(firstPiece(text));
  return function* () {
    let line = 1;
    let rest = '';
    let widths = { least: Infinity, rows: 0 };

    const take = (lines: string, more: boolean): Row[] => {
      const input = closeUpQuotes(lines, separator);
      const { data, errors, meta } = parse(input, separator, more);
      if (errors.length > 0) throw unclosedQuote(name, line + countLineEnds(input, 0, errors[0].index));
      rest = more ? input.slice(meta.cursor) : '';
      const lineEach = countLineEnds(input, 0, meta.cursor) === data.length;
      return data.map((cells) => {
        const row: Row = { cells, line: line++ };
        if (!lineEach) for (const cell of cells) line += countLineEnds(cell);
        // Some programs leave out a row's last empty cells, so only a short row among full ones is cut off.
        if (!more && widths.rows > 1 && cells.length < widths.least) row.uneven = true;
        if (cells.length > 1) widths = { least: Math.min(widths.least, cells.length), rows: widths.rows + 1 };
        return row;
      });
    };

    for (const piece of text()) {
      const end = piece.lastIndexOf('\n') + 1;
      if (end > 0) yield take(rest + piece.slice(0, end), true);
      rest += piece.slice(end);
      if (rest.length <= LONGEST_ROW) continue;
      if (rest.includes('\n')) throw unclosedQuote(name, line);
      if (rest.split(separator, LIMITS.columns + 1).length > LIMITS.columns) throw tooManyColumns(name);
      throw cellTooLong(`${name}, line ${line},`, LIMITS.cellLength);
    }
    // Old DOS programs end a file with Ctrl-Z.
    if (rest !== '' && rest !== '\x1a') yield take(rest, false);
  };
}
