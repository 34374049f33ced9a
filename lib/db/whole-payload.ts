import { brotliDecompressSync } from 'node:zlib';
import { tableFromIPC } from '@uwdata/flechette';
import type { StoredParts } from './column-codec';

/**
 * Staged imports are never rewritten, so those of the first format stay as they are: one Brotli stream of an
 * Arrow table of integers, whose metadata holds each text column's values and each note as JSON.
 */
export function partsOfWholePayload(payload: Uint8Array): StoredParts {
  const arrow = tableFromIPC(brotliDecompressSync(payload));
  const note = (name: string): unknown => JSON.parse(arrow.schema.metadata?.get(name) ?? 'null');
  return {
    length: arrow.numRows,
    integers: (name) => new Int32Array(arrow.getChild(name).toArray() as ArrayLike<number>),
    values: (name) => note(name) as string[],
    note,
  };
}
