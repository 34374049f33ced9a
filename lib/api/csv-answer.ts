import { csvLines } from '@/lib/export/csv';
import { streamedFile } from '@/lib/export/download-response';
import { fileName, type Sheet } from '@/lib/export/sheet';

/** The rows of a JSON answer, with the same names and values. Unlike a page's download, nothing is rounded. */
export function csvAnswer(
  shelter: Sheet['source'],
  subject: string,
  columns: readonly string[],
  rows: Iterable<Record<string, unknown>>,
): Response {
  function* cells(): Generator<readonly unknown[]> {
    yield columns;
    for (const row of rows) yield columns.map((name) => row[name]);
  }
  return streamedFile(csvLines(cells()), fileName(shelter, subject, 'csv'));
}
