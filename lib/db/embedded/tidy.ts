import type { PGlite } from '@electric-sql/pglite';

/** Log that a start after a crash would have to replay, and that can't be deleted meanwhile. */
const MAX_LOG_BYTES = 16 * 1024 * 1024;

/** Does the work of PostgreSQL's autovacuum and checkpointer. PGlite runs neither, so its files would only grow. */
export async function tidy(engine: PGlite): Promise<void> {
  await engine.query('SELECT pg_stat_force_next_flush()');
  // A dead row may own megabytes (a snapshot, an upload's part), which count in its table's TOAST table.
  const wasteful = await engine.query<{ name: string }>(`
    SELECT DISTINCT t.oid::regclass::text AS name
    FROM pg_class t JOIN pg_stat_all_tables s ON s.relid IN (t.oid, t.reltoastrelid)
    WHERE t.relkind = 'r' AND s.n_dead_tup > 1000 + 0.2 * s.n_live_tup`);
  for (const { name } of wasteful.rows) await engine.exec(`VACUUM (ANALYZE) ${name}`);

  const behind = await engine.query(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > $1',
    [MAX_LOG_BYTES],
  );
  if (behind.rows.length > 0) await engine.exec('CHECKPOINT');
}
