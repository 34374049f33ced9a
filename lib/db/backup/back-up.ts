import type pg from 'pg';
import { type NewEntry, packArchive, textEntry } from '@/lib/backup/archive';
import { FORMAT, MANIFEST, type Manifest } from '@/lib/backup/manifest';
import { writeWhole } from '@/lib/backup/write-whole';
import { Problem } from '@/lib/domain/problem';
import { version } from '@/package.json';
import { withConnection } from '../connection';
import { appliedMigrations } from '../schema-version';
import { columnNames, keptTables, TRANSFER_SETTINGS } from './catalog';
import { type Contents, readContents } from './contents';
import { dumpTable } from './dump-table';

async function* entries(client: pg.ClientBase): AsyncGenerator<NewEntry> {
  const tables = await keptTables(client);
  const sequences = await client.query<{ name: string; last: string }>(
    `SELECT sequencename AS name, last_value::text AS last FROM pg_sequences
     WHERE schemaname = 'homeward' AND last_value IS NOT NULL`,
  );
  const manifest: Manifest = {
    format: FORMAT,
    homeward: version,
    madeAt: new Date().toISOString(),
    migrations: await appliedMigrations(client),
    tables: columnNames(tables),
    sequences: Object.fromEntries(sequences.rows.map(({ name, last }) => [name, last])),
  };
  yield textEntry(MANIFEST, JSON.stringify(manifest));
  for (const table of tables) yield* dumpTable(client, table);
}

/** Writes all that the database held at one moment. */
export function backUp(
  url: string,
  file: string,
  options?: { overwrite?: boolean },
): Promise<Contents & { bytes: number }> {
  return withConnection(url, async (client) => {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await client.query(TRANSFER_SETTINGS);
    // Before the first query fixes the moment: a migration or a restore must end first, or else wait.
    await client.query('LOCK homeward._prisma_migrations IN ACCESS SHARE MODE');
    const contents = await readContents(client);
    if (contents.shelters.length + contents.accounts === 0) {
      throw new Problem(
        'nothing_to_back_up',
        'This database has no shelters and no accounts, so no backup was made. ' +
          'Run the command in the folder where Homeward runs, or set HOMEWARD_DATA_DIR or DATABASE_URL.',
      );
    }
    const bytes = await writeWhole(file, () => packArchive(entries(client)), options);
    return { ...contents, bytes };
  });
}
