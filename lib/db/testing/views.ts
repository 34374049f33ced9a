import { expect } from 'vitest';
import { baseData } from '@/lib/warehouse/base-data';
import { plainRows } from '@/lib/warehouse/column-data';
import { TABLE_NAMES, TABLES, type TableName } from '@/lib/warehouse/tables';
import { comparableRows, expectQueryFigures, type Row, type Select } from '@/lib/warehouse/testing';
import { db } from '../client';
import { loadSeries } from '../series/load-series';
import type { Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';

/** Selects from the views as if they held one shelter. */
export function viewsOf({ slug }: Shelter): Select {
  const own = TABLE_NAMES.map(
    (name) => `${name} AS (SELECT * FROM analytics.${name} WHERE shelter = '${slug}')`,
  );
  return async (sql) => {
    const rows = await db().$queryRawUnsafe<{ row: Row }[]>(
      `WITH ${own.join()} SELECT to_jsonb(found) AS row FROM (${sql}) AS found`,
    );
    return rows.map(({ row }) => row);
  };
}

/** The base views hold the snapshot's rows, and the derived ones the query function's figures. */
export async function expectViewsToAgree(shelter: Shelter): Promise<void> {
  const [snapshot, select] = [await loadSnapshot(shelter), viewsOf(shelter)];
  for (const [name, data] of Object.entries(baseData(shelter, snapshot, await loadSeries(shelter)))) {
    const table = TABLES[name as TableName];
    const columns = Object.entries(table.columns).map(([column, { type }]) =>
      type === 'timestamp' ? `to_char(${column}, 'YYYY-MM-DD HH24:MI') AS ${column}` : column,
    );
    const found = await select(`SELECT ${columns.join()} FROM ${name}`);
    expect(comparableRows(found), name).toEqual(comparableRows(plainRows(table, data)));
  }
  await expectQueryFigures(select, snapshot);
}
