import { LIMITS, pastLimit, tooManyBytes } from '../limits';
import { cleanCell } from '../values/cells';
import { Allowance, asBuffer, gunzip, listZip, unzip } from './archives';
import { delimitedRows } from './delimited';
import { inNameOrder, isDataFile, type Skipped } from './file-names';
import { formatOf, refuseBinary, unreadableFormat } from './formats';
import { emptyFile, type GridReader, type InputFile, type RawTable } from './raw-table';
import { firstPiece, textOf, type TextSource } from './text';
import { isWorkbook, workbookTables } from './workbook';

export interface TableOptions {
  readGrid: GridReader;
  readJson: (name: string, text: TextSource) => RawTable[];
  onSkip?: (skipped: Skipped) => void;
  /** For a server whose memory is short of the usual limit. */
  maxUnpackedBytes?: number;
}

/** Also after comments or a code fence, so that the error names those and not a CSV quote. */
const JSON_START = /^(\s*(```|\/\/|\/\*|#).*\n){0,20}\s*(\{\s*["}]|\[\s*[{[\]"])/;

/** Counting line ends takes no time. Only a file with too many has its rows counted before any is made a record. */
function refuseTooManyRows(bytes: Uint8Array, tables: readonly RawTable[]): void {
  const buffer = asBuffer(bytes);
  for (let lines = 0, at = 0; lines <= LIMITS.rows; lines++) {
    at = buffer.indexOf(10, at) + 1;
    if (at === 0) return;
  }
  for (const { batches } of tables) for (const rows = batches()[Symbol.iterator](); !rows.next().done;);
}

function textTables({ name, bytes }: InputFile, { readGrid, readJson }: TableOptions): RawTable[] {
  const text = textOf(bytes);
  const head = firstPiece(text);
  refuseBinary(name, head);
  return JSON_START.test(head) ? readJson(name, text) : [readGrid(name, delimitedRows(name, text))];
}

/** The tables in some files, in order of name, each under a name of its own. */
export async function readTables(inputs: readonly InputFile[], options: TableOptions): Promise<RawTable[]> {
  const allowance = new Allowance(
    inputs.reduce((sum, { bytes }) => sum + bytes.length, 0),
    options.maxUnpackedBytes,
  );

  async function open(file: InputFile, depth: number): Promise<RawTable[]> {
    const { name, bytes } = file;
    const format = formatOf(name, bytes);
    if (format === 'text') {
      allowance.spend(name, bytes.length);
      const tables = textTables(file, options);
      refuseTooManyRows(bytes, tables);
      return tables;
    }
    if (depth >= LIMITS.nesting)
      throw pastLimit(name, `${LIMITS.nesting} archives inside one another`, 'Unpack it first.');
    if (format === 'gzip') return open({ name, bytes: await gunzip(name, bytes, allowance) }, depth + 1);

    const entries = listZip(name, bytes);
    if (isWorkbook(entries)) return workbookTables(file, entries, allowance, options.readGrid);
    // OpenDocument, Word, binary Excel and Numbers files are zips too.
    if (entries.some(({ path }) => /^(mimetype|\[Content_Types]\.xml|Index\/Document\.iwa)$/.test(path))) {
      throw unreadableFormat(name);
    }
    const wanted = entries.filter(({ path }) =>
      isDataFile(path, cleanCell(`${name}/${path}`), options.onSkip),
    );
    if (wanted.length === 0) throw emptyFile(name);
    allowance.check(
      name,
      wanted.reduce((sum, { size }) => sum + size, 0),
    );
    return openAll(
      unzip(name, bytes, wanted).map(([path, bytes]) => ({ name: `${name}/${path}`, bytes })),
      depth + 1,
    );
  }

  async function openAll(files: readonly InputFile[], depth: number): Promise<RawTable[]> {
    for (const { name } of files) allowance.addFile(cleanCell(name));
    const tables: RawTable[] = [];
    for (const { name, bytes } of inNameOrder(files)) {
      tables.push(...(await open({ name: cleanCell(name) || name, bytes }, depth)));
    }
    return tables;
  }

  const large = inputs.find(({ bytes }) => bytes.length > LIMITS.fileBytes);
  if (large) throw tooManyBytes(cleanCell(large.name), LIMITS.fileBytes, 'for one file');
  const copies = new Map<string, number>();
  return (await openAll(inputs, 0)).map((table) => {
    const copy = (copies.get(table.name) ?? 0) + 1;
    copies.set(table.name, copy);
    return copy === 1 ? table : { ...table, name: `${table.name} (${copy})` };
  });
}
