import pRetry from 'p-retry';
import type pg from 'pg';
import { madeOn } from '@/lib/backup/manifest';
import { type Backup, openBackup } from '@/lib/backup/read-backup';
import { Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';
import { withConnection } from '../connection';
import { applyMigrations, lockMigrations } from '../migrate';
import { type Migration, readMigrations } from '../migration-files';
import { keptTables, TRANSFER_SETTINGS } from './catalog';
import { type Contents, holdsData, readContents } from './contents';
import { loadTables } from './load-tables';
import { replaceSchema } from './surroundings';

const DEADLOCK = '40P01';

export interface RestoreOptions {
  actor: string;
  replace?: boolean;
}

/** Needs no database. */
export function checkBackup(file: string): Promise<Backup> {
  return openBackup(
    file,
    readMigrations().map(({ name }) => name),
  );
}

/** Makes the tables as they were when the backup was made, and fills them. */
export async function rebuildAsBackedUp(client: pg.Client, backup: Backup): Promise<void> {
  const had = ({ name }: Migration): boolean => backup.manifest.migrations.includes(name);
  await applyMigrations(client, readMigrations().filter(had));
  await loadTables(client, backup);
}

async function takeDatabase(client: pg.Client, { replace }: RestoreOptions): Promise<void> {
  await lockMigrations(client);
  // Tables that an administrator made anew would be closed to Homeward's own role.
  await client.query(`
    SELECT set_config('role', tableowner, true) FROM pg_tables
    WHERE schemaname = 'homeward' AND tablename = 'shelter' AND tableowner <> current_user`);
  // Every change takes its shelter first, so those under way end before any other table is taken.
  await client.query(
    `LOCK homeward.shelter, ${(await keptTables(client)).map(({ quoted }) => quoted).join()}`,
  );
  if (replace || !(await holdsData(client))) return;
  const { shelters, accounts } = await readContents(client);
  throw new Problem(
    'database_not_empty',
    `This database already holds data (shelters: ${shelters.join(', ') || 'none'}; accounts: ${accounts}). ` +
      'Nothing was changed. To lose all of it and put the backup in its place, add --replace.',
    409,
  );
}

/** A running server goes on signing with the secret that it has read, so a database that has one keeps it. */
async function keepingSecret(client: pg.Client, work: () => Promise<void>): Promise<void> {
  const kept = await client.query<{ value: string }>(
    `SELECT value FROM homeward.deployment_fact WHERE key = 'sign_in_secret'`,
  );
  await work();
  for (const { value } of kept.rows) {
    await client.query(
      `INSERT INTO homeward.deployment_fact (key, value) VALUES ('sign_in_secret', $1)
       ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
      [value],
    );
  }
}

/** No server has anything in memory under a new version, and no import that was planned before can land on it. */
async function renewVersions(client: pg.Client): Promise<void> {
  await client.query(`
    DELETE FROM homeward.snapshot c USING homeward.shelter s WHERE s.id = c.shelter_id AND s.data_version <> c.data_version;
    UPDATE homeward.shelter SET data_version = gen_random_uuid();
    UPDATE homeward.snapshot c SET data_version = s.data_version FROM homeward.shelter s WHERE s.id = c.shelter_id`);
}

async function logRestore(client: pg.Client, { manifest }: Backup, actor: string): Promise<void> {
  await client.query(
    `INSERT INTO homeward.audit_entry (shelter_id, actor, topic, summary) SELECT id, $1, 'data', $2 FROM homeward.shelter`,
    [actor, `Restored from a backup made on ${madeOn(manifest)}.`],
  );
}

/** Puts the backup in place of all that a migrated database holds, in one transaction. */
export function restore(url: string, backup: Backup, options: RestoreOptions): Promise<Contents> {
  const attempt = async (client: pg.Client): Promise<Contents> => {
    // An error ends the connection, which rolls back.
    await client.query('BEGIN');
    await client.query(TRANSFER_SETTINGS);
    await takeDatabase(client, options);
    await keepingSecret(client, () =>
      replaceSchema(client, async () => {
        await rebuildAsBackedUp(client, backup);
        await applyMigrations(client, readMigrations());
      }),
    );
    await renewVersions(client);
    await logRestore(client, backup, options.actor);
    const contents = await readContents(client);
    await client.query('COMMIT');
    return contents;
  };
  // A running server's queries take their tables in any order.
  const shouldRetry = ({ error }: { error: Error }): boolean => errorCode(error) === DEADLOCK;
  return pRetry(() => withConnection(url, attempt), { retries: 5, minTimeout: 50, shouldRetry });
}
