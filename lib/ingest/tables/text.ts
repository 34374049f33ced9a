import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** Gives a file's text afresh on each call, in pieces, with every line end as `\n`. */
export interface TextSource {
  (): Iterable<string>;
  fileBytes: number;
}

const PIECE_BYTES = 64 * 1024;

/** In pieces, since a large file is longer than a string can be. */
export function textOf(bytes: Uint8Array): TextSource {
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  function* pieces(): Generator<string> {
    const decoder = new TextDecoder(encoding);
    let held = '';
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      const stream = start + PIECE_BYTES < bytes.length;
      const text = held + decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream });
      held = stream && text.endsWith('\r') ? '\r' : '';
      yield (held ? text.slice(0, -1) : text).replace(/\r\n?/g, '\n');
    }
  }
  return Object.assign(pieces, { fileBytes: bytes.length });
}

export function firstPiece(text: TextSource): string {
  const [piece = ''] = text();
  return piece;
}

export function countLineEnds(text: string, from: number = 0, to: number = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
