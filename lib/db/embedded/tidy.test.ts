import { PGlite } from '@electric-sql/pglite';
import { expect, test } from 'vitest';
import { tidy } from './tidy';

test('tidying gives back the space of deleted rows, and lets go of the log', async () => {
  const engine = await PGlite.create();
  await engine.exec('CREATE TABLE part (bytes text); ALTER TABLE part ALTER bytes SET STORAGE EXTERNAL');
  await engine.exec(`INSERT INTO part VALUES (repeat('x', 20000000))`);
  await engine.exec('DELETE FROM part');
  const megabytes = async () => {
    const { rows } = await engine.query(`
      SELECT (pg_total_relation_size('part') / 1e7)::int * 10 AS stored,
        ((pg_current_wal_lsn() - redo_lsn) / 1e7)::int * 10 AS log FROM pg_control_checkpoint()`);
    return rows[0];
  };

  expect(await megabytes()).toEqual({ stored: 20, log: 20 });
  await tidy(engine);
  expect(await megabytes()).toEqual({ stored: 0, log: 0 });
  await engine.close();
});
