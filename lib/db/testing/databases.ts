import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { disconnect } from '../client';
import { withConnection } from '../connection';
import { type OpenDatabase, openEmbedded } from '../embedded/open-embedded';
import { migrate } from '../migrate';

/** A database with no tables, which `close` deletes: on the server of `TEST_DATABASE_URL`, or else embedded. */
export async function createEmptyDatabase(): Promise<OpenDatabase> {
  const server = process.env.TEST_DATABASE_URL;
  if (server) return createOnServer(server);

  const folder = await mkdtemp(path.join(tmpdir(), 'homeward-test-'));
  const database = await openEmbedded(folder, { role: 'server' });
  return { url: database.url, close: () => database.close().then(() => rm(folder, { recursive: true })) };
}

async function createOnServer(server: string): Promise<OpenDatabase> {
  const name = `homeward_test_${randomUUID().replaceAll('-', '')}`;
  const run = (sql: string): Promise<void> =>
    withConnection(server, async (client) => void (await client.query(sql)));
  await run(`CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, close: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}

/**
 * Points `db()` at a new, migrated database until the returned function is called, for tests that need a whole
 * instance to themselves: `beforeAll(switchToFreshDatabase)`. It costs a few seconds on the embedded database.
 */
export async function switchToFreshDatabase(): Promise<() => Promise<void>> {
  const before = process.env.DATABASE_URL;
  const database = await createEmptyDatabase();
  await migrate(database.url);
  await disconnect();
  process.env.DATABASE_URL = database.url;
  return async () => {
    await disconnect();
    process.env.DATABASE_URL = before ?? '';
    await database.close();
  };
}
