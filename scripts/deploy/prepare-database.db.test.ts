import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { disconnect } from '@/lib/db/client';
import { withConnection } from '@/lib/db/connection';
import { createEmptyDatabase } from '@/lib/db/testing/databases';
import { prepareDatabase } from './prepare-database';

let database: Awaited<ReturnType<typeof createEmptyDatabase>>;
let url: URL;
beforeAll(async () => {
  await disconnect();
  database = await createEmptyDatabase();
  url = new URL(database.url);
  url.searchParams.set('sslmode', 'disable');
});
afterAll(() => database.close());
afterEach(() => vi.unstubAllEnvs());

const rowsOf = (sql: string) => withConnection(url.href, async (client) => (await client.query(sql)).rows);
const tables = () => rowsOf(`SELECT tablename FROM pg_tables WHERE schemaname = 'homeward'`);

function deploy(VERCEL_ENV: string, settings: Record<string, string> = {}): Promise<string> {
  const all = { VERCEL: '1', VERCEL_ENV, DATABASE_URL: url.href, HOMEWARD_PREVIEW_DATABASE: '', ...settings };
  for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);
  return prepareDatabase();
}

const SEPARATE = { HOMEWARD_PREVIEW_DATABASE: 'separate' };

test('a preview, or a deployment with no database, migrates nothing', async () => {
  expect(await deploy('preview')).toContain('This is a preview');
  expect(await deploy('production', { DATABASE_URL: '' })).toContain('create a Neon database');
  expect(await tables()).toEqual([]);
});

test('a mistyped address stops the deployment', async () => {
  await expect(deploy('production', { HOMEWARD_URL: 'example.org' })).rejects.toThrow('not a web address');
  expect(await tables()).toEqual([]);
});

test('production migrates, and loads the sample once', async () => {
  expect(await deploy('production')).toBe('The database is up to date, with the sample shelter.');
  expect(await deploy('production')).toBe('The database is up to date.');
  expect(await rowsOf('SELECT slug FROM homeward.shelter')).toEqual([{ slug: 'sample' }]);
});

test('a preview that claims the production database as its own is refused', async () => {
  await expect(deploy('preview', SEPARATE)).rejects.toMatchObject({ code: 'production_database' });
});

test('a preview takes a branch, which has production’s note but another address', async () => {
  const branch = new URL(url);
  branch.hostname = 'localhost';
  expect(await deploy('preview', { ...SEPARATE, DATABASE_URL: branch.href })).toBe(
    'The database is up to date.',
  );
  await expect(deploy('preview', SEPARATE)).rejects.toMatchObject({ code: 'production_database' });
});
