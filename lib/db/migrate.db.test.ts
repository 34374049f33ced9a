import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { withConnection } from './connection';
import type { OpenDatabase } from './embedded/open-embedded';
import { migrate } from './migrate';
import { readMigrations } from './migration-files';
import { createEmptyDatabase } from './testing/databases';

const first = { name: '1_kennel', sql: 'CREATE TABLE homeward.kennel (name text)' };
const second = { name: '2_cage', sql: 'CREATE TABLE homeward.cage (name text)' };

let database: OpenDatabase;
beforeAll(async () => void (database = await createEmptyDatabase()));
beforeEach(async () => {
  await withConnection(database.url, (client) =>
    client.query('DROP SCHEMA IF EXISTS homeward, analytics CASCADE'),
  );
});
afterAll(() => database.close());

async function tables(schema: string): Promise<string[]> {
  const { rows } = await withConnection(database.url, (client) =>
    client.query('SELECT tablename FROM pg_tables WHERE schemaname = $1 ORDER BY 1', [schema]),
  );
  return rows.map((row) => row.tablename);
}

test('three at once apply each migration once, and put nothing in public', async () => {
  const applied = await Promise.all([1, 2, 3].map(() => migrate(database.url)));
  expect(applied.flat()).toEqual(readMigrations().map(({ name }) => name));
  expect(await tables('homeward')).toContain('fact_stay');
  expect(await tables('public')).toEqual([]);
});

test('a failure leaves the database as it was, and the next try works', async () => {
  await migrate(database.url, [first]);
  await expect(migrate(database.url, [first, second, { name: '3', sql: 'SELECT 1 / 0' }])).rejects.toThrow(
    'zero',
  );
  expect(await tables('homeward')).toEqual(['_prisma_migrations', 'kennel']);
  expect(await migrate(database.url, [first, second])).toEqual(['2_cage']);
});

test("a newer Homeward's database is refused untouched", async () => {
  await migrate(database.url, [second]);
  await expect(migrate(database.url, [first])).rejects.toMatchObject({ code: 'database_newer' });
  expect(await tables('homeward')).toEqual(['_prisma_migrations', 'cage']);
});

test('an address of another kind is explained', async () => {
  await expect(migrate('file:./dev.db')).rejects.toMatchObject({ code: 'bad_database_url' });
});
