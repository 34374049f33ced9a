import { NONE, textAt, type TextColumn } from '@/lib/domain/columns';
import { isoDay, isoMinute } from '@/lib/domain/time';
import type { ColumnType, WarehouseTable } from './table';

/**
 * A column's values. In integers `NONE` is null, a date is a `Day`, a timestamp a `Minute` and a boolean 0 or 1.
 * In text the blank is null, and in doubles NaN is.
 */
export type ColumnData = TextColumn | Int32Array | Float64Array;

export interface TableData<T extends WarehouseTable = WarehouseTable> {
  length: number;
  columns: Record<keyof T['columns'], ColumnData>;
}

export type PlainValue = string | number | boolean | null;

/** As JSON holds it: a date is `2024-06-30`, and a timestamp `2024-06-30 14:05`. */
export function plainValueAt(column: ColumnData, type: ColumnType, row: number): PlainValue {
  if ('codes' in column) return textAt(column, row) || null;
  const value = column[row];
  if (column instanceof Int32Array ? value === NONE : Number.isNaN(value)) return null;
  if (type === 'date') return isoDay(value);
  if (type === 'timestamp') return isoMinute(value);
  return type === 'boolean' ? value === 1 : value;
}

export function plainRows(table: WarehouseTable, data: TableData): Record<string, PlainValue>[] {
  const columns = Object.entries(table.columns);
  return Array.from({ length: data.length }, (_, row) =>
    Object.fromEntries(
      columns.map(([name, { type }]) => [name, plainValueAt(data.columns[name], type, row)]),
    ),
  );
}
