import { createRequire } from 'node:module';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { Series } from '@/lib/series/series';
import { readTables } from '@/lib/sql/downloads';
import { loadTables, runSql, startEngine } from '@/lib/sql/engine';
import type { SqlResult } from '@/lib/sql/messages';
import { sqlTables } from './sql-tables';

const SHELTER = { slug: 'test', name: 'Test', synthetic: true, timeZone: 'America/Chicago' };

/** Runs SQL as a cell does: the same WebAssembly, on the rows as the route sends them. */
export async function cellRunner(
  snapshot: Snapshot,
  series: Series[] = [],
): Promise<(sql: string) => SqlResult> {
  const engine = await startEngine(
    createRequire(import.meta.url).resolve('@duckdb/duckdb-wasm/dist/duckdb-eh.wasm'),
  );
  await loadTables(engine, await readTables(await sqlTables(SHELTER, snapshot, series)));
  return (sql) => runSql(engine, sql);
}
