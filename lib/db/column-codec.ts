import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import { binary, tableFromArrays, tableFromIPC, tableToIPC, utf8 } from '@uwdata/flechette';
import type { Shape, Table } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import { partsOfWholePayload } from './whole-payload';

/**
 * A table as stored: an Arrow stream with a row for each part (`name`, `bytes`), then that stream's CRC-32.
 * Each part is compressed with Brotli on its own, so that a reader unpacks only what it uses:
 *
 * - `length`, and `note NAME` for each note: JSON.
 * - `integers NAME`, a column's numbers or codes: each one's difference from the last, zigzag encoded, with
 *   all the lowest bytes first, then all the second, third and fourth, unless those are all 0. Columns in order
 *   shrink to almost nothing.
 * - `values NAME`, a text column's values: UTF-8, with a NUL between them, which no stored text can hold.
 */

const FASTEST = { [constants.BROTLI_PARAM_QUALITY]: 1 };
const BETWEEN = '\0';
const CHECKSUM_BYTES = 4;
const ARROW_START = Buffer.from([255, 255, 255, 255]);

/** Room for the whole result, so that it is never copied, and no more, as a year of syncs has thousands of parts. */
function roomFor(bytes: number): { chunkSize: number } {
  return { chunkSize: bytes + constants.Z_MIN_CHUNK };
}

function toPlanes(integers: Int32Array): Uint8Array {
  const { length } = integers;
  // Memory that is never written costs nothing.
  const planes = new Uint8Array(4 * length);
  let bits = 0;
  for (let i = 0, last = 0; i < length; last = integers[i++]) {
    const change = (integers[i] - last) | 0;
    const zigzag = (change << 1) ^ (change >> 31);
    planes[i] = zigzag;
    bits |= zigzag;
    if (bits >> 8 === 0) continue;
    planes[length + i] = zigzag >> 8;
    if (zigzag >> 16 === 0) continue;
    planes[2 * length + i] = zigzag >> 16;
    planes[3 * length + i] = zigzag >> 24;
  }
  return planes.subarray(0, length * (bits >> 8 === 0 ? 1 : bits >> 16 === 0 ? 2 : 4));
}

function fromPlanes(planes: Uint8Array, length: number): Int32Array {
  const integers = new Int32Array(length);
  const count = planes.length / length;
  const [two, four] = [count >= 2, count === 4];
  for (let i = 0, last = 0; i < length; i++) {
    let zigzag = planes[i];
    if (two) zigzag |= planes[length + i] << 8;
    if (four) zigzag |= (planes[2 * length + i] << 16) | (planes[3 * length + i] << 24);
    integers[i] = last = (last + ((zigzag >>> 1) ^ -(zigzag & 1))) | 0;
  }
  return integers;
}

function joinValues(values: readonly string[]): string {
  if (values.some((value) => value.includes(BETWEEN))) throw new Error('A stored text cannot hold a NUL.');
  return values.join(BETWEEN);
}

export async function encodeTable(
  { length, numbers, texts }: Table<string, string>,
  notes: Record<string, unknown> = {},
): Promise<Uint8Array<ArrayBuffer>> {
  // Each is compressed on another thread while the next is made ready.
  const parts = new Map<string, Promise<Buffer>>();
  const add = (name: string, content: string | Uint8Array): unknown =>
    parts.set(name, promisify(brotliCompress)(content, { params: FASTEST, ...roomFor(content.length >> 1) }));
  add('length', JSON.stringify(length));
  for (const [name, note] of Object.entries(notes)) add(`note ${name}`, JSON.stringify(note ?? null));
  for (const [name, { codes, values }] of Object.entries(texts)) {
    add(`values ${name}`, joinValues(values));
    add(`integers ${name}`, toPlanes(codes));
  }
  for (const [name, integers] of Object.entries(numbers)) add(`integers ${name}`, toPlanes(integers));

  const columns = { name: [...parts.keys()], bytes: await Promise.all(parts.values()) };
  const arrow = tableFromArrays(columns, { types: { name: utf8(), bytes: binary() } });
  const stream = tableToIPC(arrow, { format: 'stream' }) ?? new Uint8Array();
  const payload = Buffer.concat([stream], stream.length + CHECKSUM_BYTES);
  payload.writeUInt32BE(crc32(stream), stream.length);
  return payload;
}

export interface StoredParts {
  length: number;
  integers: (name: string) => Int32Array;
  values: (name: string) => string[];
  /** Null for one that it lacks. */
  note: (name: string) => unknown;
}

function partsOf(payload: Uint8Array): StoredParts {
  const stream = payload.subarray(0, -CHECKSUM_BYTES);
  // Brotli has no checksum of its own, and often unpacks a damaged stream to other numbers.
  if (Buffer.from(payload.subarray(stream.length)).readUInt32BE() !== crc32(stream))
    throw new Error('Wrong checksum.');
  const parts = new Map<string, Uint8Array>(
    tableFromIPC(stream)
      .toArray()
      .map(({ name, bytes }) => [name, bytes]),
  );
  const unpack = (name: string, bytes?: number): Buffer => {
    const part = parts.get(name) ?? new Uint8Array();
    return brotliDecompressSync(part, roomFor(bytes ?? 4 * part.length));
  };
  const length = Number(unpack('length'));
  return {
    length,
    integers: (name) => fromPlanes(unpack(`integers ${name}`, 4 * length), length),
    values: (name) => unpack(`values ${name}`).toString().split(BETWEEN),
    note: (name) => (parts.has(`note ${name}`) ? JSON.parse(unpack(`note ${name}`).toString()) : null),
  };
}

function checkedParts(payload: Uint8Array): StoredParts {
  try {
    return ARROW_START.equals(payload.subarray(0, ARROW_START.length))
      ? partsOf(payload)
      : partsOfWholePayload(payload);
  } catch {
    throw new Problem(
      'stored_data_damaged',
      'Data in the database is damaged. Restore the latest backup.',
      500,
    );
  }
}

/** Each property is worked out when it is first read. */
function onDemand<K extends string, V>(names: readonly K[], read: (name: K) => V): Record<K, V> {
  const columns = {} as Record<K, V>;
  for (const name of names) {
    let value: V | undefined;
    Object.defineProperty(columns, name, { enumerable: true, get: () => (value ??= read(name)) });
  }
  return columns;
}

export async function decodeTable<N extends string, T extends string>(
  shape: Shape<N, T>,
  payload: Uint8Array,
): Promise<{ table: Table<N, T>; note: StoredParts['note'] }> {
  const { length, integers, values, note } = checkedParts(payload);
  const texts = onDemand(shape.texts, (name) => ({ codes: integers(name), values: values(name) }));
  return { note, table: { length, numbers: onDemand(shape.numbers, integers), texts } };
}
