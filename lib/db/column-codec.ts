import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import {
  int32,
  tableFromArrays,
  tableFromIPC,
  tableToIPC,
  uint16,
  uint8,
  type DataType,
} from '@uwdata/flechette';
import { byName, type Shape, type Table } from '@/lib/domain/columns';

/**
 * A table as stored: an Arrow stream of integer columns, compressed with Brotli. The schema's metadata holds
 * each text column's values, under its name, and any notes, each as JSON.
 */

const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 }, chunkSize: 1 << 20 };

function narrowest(codes: Int32Array, values: number): [Uint8Array | Uint16Array | Int32Array, DataType] {
  if (values <= 2 ** 8) return [new Uint8Array(codes), uint8()];
  return values <= 2 ** 16 ? [new Uint16Array(codes), uint16()] : [codes, int32()];
}

export async function encodeTable(
  { numbers, texts }: Table<string, string>,
  notes: Record<string, unknown> = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const columns = [
    ...Object.entries(numbers).map(([name, column]) => ({ name, typed: [column, int32()] as const })),
    ...Object.entries(texts).map(([name, { codes, values }]) => ({
      name,
      typed: narrowest(codes, values.length),
    })),
  ];
  const table = tableFromArrays(Object.fromEntries(columns.map(({ name, typed }) => [name, typed[0]])), {
    types: Object.fromEntries(columns.map(({ name, typed }) => [name, typed[1]])),
  });
  const json = [
    ...Object.entries(texts).map(([name, { values }]) => [name, values] as const),
    ...Object.entries(notes),
  ];
  table.schema.metadata = new Map(json.map(([name, value]) => [name, JSON.stringify(value)]));
  return promisify(brotliCompress)(tableToIPC(table, { format: 'stream' }) ?? '', FASTEST);
}

export async function decodeTable<N extends string, T extends string>(
  shape: Shape<N, T>,
  payload: Uint8Array,
): Promise<{ table: Table<N, T>; note: (name: string) => unknown }> {
  const arrow = tableFromIPC(await promisify(brotliDecompress)(payload, { chunkSize: 1 << 20 }));
  const note = (name: string): unknown => JSON.parse(arrow.schema.metadata?.get(name) ?? 'null');
  const column = (name: string): Int32Array =>
    new Int32Array(arrow.getChild(name).toArray() as ArrayLike<number>);
  return {
    note,
    table: {
      length: arrow.numRows,
      numbers: byName(shape.numbers, column),
      texts: byName(shape.texts, (name) => ({ codes: column(name), values: note(name) as string[] })),
    },
  };
}
