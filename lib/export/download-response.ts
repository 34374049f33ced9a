import { csvParts } from './csv';
import { fileName, type Sheet } from './sheet';
import { toXlsx } from './xlsx';

type Parts = Iterator<string | Uint8Array>;

function streamOf(parts: Parts): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    pull(controller): void {
      const part = parts.next();
      if (part.done) controller.close();
      else controller.enqueue(typeof part.value === 'string' ? encoder.encode(part.value) : part.value);
    },
  });
}

/** A whole file, or its parts. Streamed, since hosts cap the size of other responses. */
export function streamedFile(
  content: Blob | Parts,
  name: string,
  type = 'text/csv; charset=utf-8',
): Response {
  return new Response('next' in content ? streamOf(content) : content.stream(), {
    headers: {
      'Content-Type': 'next' in content ? type : content.type,
      'Content-Disposition': `attachment; filename="${name}"`,
      'Cache-Control': 'private, no-store',
    },
  });
}

export async function downloadResponse(
  sheet: Sheet,
  subject: string,
  format: 'csv' | 'xlsx',
): Promise<Response> {
  const content = format === 'xlsx' ? await toXlsx(sheet) : csvParts(sheet);
  return streamedFile(content, fileName(sheet.source, subject, format));
}
