import {
  batchType,
  Column,
  columnFromArray,
  dictionary,
  float64,
  int32,
  tableFromColumns,
  tableToIPC,
  utf8,
  type Batch,
  type DataType,
} from '@uwdata/flechette';
import type { ColumnData, TableData } from '@/lib/warehouse/column-data';

/** Over the array as it is. Flechette's builders would look up each row's text again. */
function batchOver(type: DataType, values: Int32Array | Float64Array): Batch<unknown> {
  const noNulls = { nullCount: 0, validity: new Uint8Array() };
  return new (batchType(type))({ ...noNulls, length: values.length, type, values });
}

function arrowColumn(column: ColumnData): Column<unknown> {
  if (!('codes' in column)) {
    return new Column([batchOver(column instanceof Int32Array ? int32() : float64(), column)]);
  }
  const type = dictionary(utf8(), int32());
  const texts = columnFromArray([null, ...column.values.slice(1)], type.dictionary);
  return new Column([Object.assign(batchOver(type, column.codes), { dictionary: texts })]);
}

/** Blank text becomes null. Numbers keep their own marks for it. */
export function arrowStream({ columns }: TableData): Uint8Array {
  const arrow = Object.entries(columns).map(([name, column]) => [name, arrowColumn(column)]);
  return tableToIPC(tableFromColumns(Object.fromEntries(arrow)), { format: 'stream' }) ?? new Uint8Array();
}
