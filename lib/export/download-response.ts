import { csvParts } from './csv';
import { fileName, type Sheet } from './sheet';
import { toXlsx } from './xlsx';

function csvStream(sheet: Sheet): ReadableStream<Uint8Array> {
  const parts = csvParts(sheet);
  const encoder = new TextEncoder();
  return new ReadableStream({
    pull(controller): void {
      const part = parts.next();
      if (part.done) controller.close();
      else controller.enqueue(encoder.encode(part.value));
    },
  });
}

/** Streamed, since hosts cap the size of other responses. */
export async function downloadResponse(
  sheet: Sheet,
  subject: string,
  format: 'csv' | 'xlsx',
): Promise<Response> {
  const workbook = format === 'xlsx' ? await toXlsx(sheet) : null;
  return new Response(workbook?.stream() ?? csvStream(sheet), {
    headers: {
      'Content-Type': workbook?.type ?? 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${fileName(sheet.source, subject, format)}"`,
      'Cache-Control': 'private, no-store',
    },
  });
}
