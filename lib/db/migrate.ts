import { createHash } from 'node:crypto';
import type pg from 'pg';
import { Problem } from '@/lib/domain/problem';
import { withConnection } from './connection';
import { type Migration, readMigrations } from './migration-files';
import { pendingMigrations } from './schema-version';
import { detachViews, installViews, viewsAreCurrent } from './warehouse/install-views';

const OLDEST_POSTGRES = 15;

/** Prisma Migrate's own table, so that its tools can read the history. */
const HISTORY_TABLE = `
  CREATE SCHEMA IF NOT EXISTS homeward;
  CREATE TABLE IF NOT EXISTS homeward._prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/**
 * Applies the pending migrations, and returns their names. Given `only` some, it makes no views, which need all.
 *
 * Prisma's engine isn't used for this. It takes a session lock, which a transaction pooler breaks, and a kill
 * leaves it a failed migration to resolve by hand. Here the migrations and their history are one transaction.
 */
export function migrate(url: string, only?: Migration[]): Promise<string[]> {
  const migrations = only ?? readMigrations();
  const known = migrations.map(({ name }) => name);
  return withConnection(url, async (client) => {
    const upToDate = (await pendingMigrations(client, known)).length === 0;
    if (upToDate && (only || (await viewsAreCurrent(client)))) return [];
    await refuseOldPostgres(client);

    // An error ends the connection, which rolls back.
    await client.query('BEGIN');
    await client.query(`SET LOCAL statement_timeout = 0`);
    await lockMigrations(client);
    await detachViews(client);
    const pending = await applyMigrations(client, migrations);
    if (!only) await installViews(client);
    await client.query('COMMIT');
    return pending;
  });
}

/** Until the transaction ends, no other migration, restore or backup runs. */
export async function lockMigrations(client: pg.Client): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(hashtext('homeward migrations'))`);
  await client.query(`${HISTORY_TABLE}; LOCK homeward._prisma_migrations`);
}

/** Applies those that are pending, in the caller's transaction, and returns their names. */
export async function applyMigrations(client: pg.Client, migrations: Migration[]): Promise<string[]> {
  await client.query(HISTORY_TABLE);
  const pending = await pendingMigrations(
    client,
    migrations.map(({ name }) => name),
  );
  for (const migration of migrations) if (pending.includes(migration.name)) await apply(client, migration);
  return pending;
}

async function apply(client: pg.Client, { name, sql }: Migration): Promise<void> {
  await client.query(sql);
  await client.query(
    `INSERT INTO homeward._prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES (gen_random_uuid(), $1, $2, now(), 1)`,
    [createHash('sha256').update(sql).digest('hex'), name],
  );
}

async function refuseOldPostgres(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major`,
  );
  if (rows[0].major < OLDEST_POSTGRES) {
    throw new Problem(
      'database_too_old',
      `The database is PostgreSQL ${rows[0].major}. Homeward needs ${OLDEST_POSTGRES} or later.`,
      503,
    );
  }
}
