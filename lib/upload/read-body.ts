import { Problem } from '@/lib/domain/problem';
import { formatBytes } from '@/lib/format/numbers';

/** Stops reading at the limit, whatever length the request claims. */
export async function readBody(request: Request, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  let length = 0;
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    length += next.value.length;
    if (length > maxBytes) {
      throw new Problem(
        'part_too_large',
        `A part of an upload can have up to ${formatBytes(maxBytes)}.`,
        413,
      );
    }
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}
