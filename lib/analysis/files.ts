/** An analysis table as files, each made a part at a time. */
import { csvLines } from '@/lib/export/csv';
import { plainValueAt, type PlainValue } from '@/lib/warehouse/column-data';
import { DICTIONARY_HEADER, dictionaryOf } from './dictionary';
import { parquetParts } from './parquet';
import type { FileKind } from './request';
import type { AnalysisTable } from './table';

export interface TableFile {
  extension: string;
  contentType: string;
  parts: Generator<string | Uint8Array>;
}

function* plainRows({ columns, parts }: AnalysisTable): Generator<PlainValue[]> {
  yield columns.map(({ name }) => name);
  for (const { length, values } of parts()) {
    for (let row = 0; row < length; row++)
      yield columns.map(({ type }, at) => plainValueAt(values[at], type, row));
  }
}

/** The CSV has no byte-order mark, which R would take into the first column's name. */
export function tableFile(table: AnalysisTable, kind: FileKind): TableFile {
  const dictionary = dictionaryOf(table);
  if (kind === 'parquet') {
    const parts = parquetParts(table, { 'homeward.dictionary': JSON.stringify(dictionary) });
    return { extension: 'parquet', contentType: 'application/vnd.apache.parquet', parts };
  }
  const rows =
    kind === 'csv'
      ? plainRows(table)
      : [DICTIONARY_HEADER, ...dictionary.map((entry) => DICTIONARY_HEADER.map((name) => entry[name]))];
  return { extension: 'csv', contentType: 'text/csv; charset=utf-8', parts: csvLines(rows) };
}
