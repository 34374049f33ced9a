import { ByteWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import { plainValueAt, type ColumnData } from '@/lib/warehouse/column-data';
import type { ColumnType } from '@/lib/warehouse/table';
import type { AnalysisTable } from './table';

const TYPES: Record<ColumnType, Omit<SchemaElement, 'name'>> = {
  text: { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } },
  integer: { type: 'INT32' },
  'double precision': { type: 'DOUBLE' },
  boolean: { type: 'BOOLEAN' },
  date: { type: 'INT32', converted_type: 'DATE', logical_type: { type: 'DATE' } },
  // The shelter's wall clock, which readers must not shift to their own zone.
  timestamp: { type: 'INT64', logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: false, unit: 'MILLIS' } },
};

function parquetValues(column: ColumnData, type: ColumnType, length: number): unknown[] {
  const values: unknown[] = [];
  // Parquet too counts dates and times from 1970.
  const stored = type === 'date' || type === 'timestamp' ? 'integer' : type;
  for (let row = 0; row < length; row++) {
    const value = plainValueAt(column, stored, row);
    values.push(type === 'timestamp' && value !== null ? BigInt(Number(value) * 60_000) : value);
  }
  return values;
}

/** A row group at a time. `metadata` goes into the file's footer. */
export function* parquetParts(
  { columns, parts }: AnalysisTable,
  metadata: Record<string, string>,
): Generator<Uint8Array> {
  const writer = new ByteWriter();
  const written = (): Uint8Array => {
    const bytes = new Uint8Array(writer.getBuffer());
    // The writer counts the file's length apart from its place in the buffer.
    writer.index = 0;
    return bytes;
  };
  const parquet = new ParquetWriter({
    writer,
    schema: [
      { name: 'root', num_children: columns.length },
      ...columns.map(({ name, type }): SchemaElement => ({
        name,
        repetition_type: 'OPTIONAL',
        ...TYPES[type],
      })),
    ],
    kvMetadata: Object.entries(metadata).map(([key, value]) => ({ key, value })),
  });
  for (const { length, values } of parts()) {
    const columnData = columns.map(({ name, type }, at) => ({
      name,
      data: parquetValues(values[at], type, length),
    }));
    void parquet.write({ columnData, rowGroupSize: length });
    yield written();
  }
  void parquet.finish();
  yield written();
}
