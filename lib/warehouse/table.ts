/** Each is a type's name in both PostgreSQL and DuckDB. */
export type ColumnType = 'text' | 'integer' | 'double precision' | 'boolean' | 'date' | 'timestamp';

export interface WarehouseColumn {
  type: ColumnType;
  description: string;
}

/** A table of the `analytics` schema, which PostgreSQL and the SQL cells of notebooks both have. */
export interface WarehouseTable {
  /** Finishes the sentence "One row is". */
  row: string;
  /** In order. */
  columns: Record<string, WarehouseColumn>;
  /** Derives it from earlier tables, in SQL that both engines run. A table without it is a base table. */
  sql?: string;
}

function typed(type: ColumnType): (description: string) => WarehouseColumn {
  return (description) => ({ type, description });
}

export const text = typed('text');
export const integer = typed('integer');
export const real = typed('double precision');
export const boolean = typed('boolean');
export const date = typed('date');
export const timestamp = typed('timestamp');

/** The first column of every table. */
export const shelter = text("The shelter's short name, as in its address.");

/** Gives the rows of `sql` the table's columns, in their order and of their types. */
export function selectDeclared({ columns }: WarehouseTable, sql: string): string {
  const list = Object.entries(columns).map(([name, { type }]) => `CAST("${name}" AS ${type}) AS "${name}"`);
  return `SELECT ${list.join(', ')} FROM (${sql}) AS declared`;
}
