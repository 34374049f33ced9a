import { cpSync, existsSync, lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withConnection } from '@/lib/db/connection';
import { readMigrations } from '@/lib/db/migration-files';
import { type Cluster, createCluster } from '@/lib/db/testing/cluster';
import { packagePath } from '@/lib/package-root';
import { runSandboxed } from './testing/sandbox';
import { builtFunctions, unpack, type VercelFunction, vercelBuild } from './testing/vercel-build';

/** Vercel allows 250 MB. Far less keeps a cold start quick, and shows a stray folder at once. */
const FUNCTION_BYTES = 30_000_000;

const scratch = mkdtempSync(path.join(tmpdir(), 'homeward-vercel-'));
let cluster: Cluster;
let settings: Record<string, string>;
let printed: string;
let functions: VercelFunction[];

const rowsOf = (sql: string) => withConnection(cluster.url, async (client) => (await client.query(sql)).rows);

beforeAll(async () => {
  cluster = await createCluster();
  // A socket file, since the build has no network.
  const DATABASE_URL = `${cluster.url}?host=${cluster.folder}&sslmode=disable`;
  settings = { VERCEL: '1', VERCEL_ENV: 'production', DATABASE_URL, DIRECT_URL: '' };
  printed = await vercelBuild(scratch, settings);
  functions = builtFunctions(scratch);
  cpSync(packagePath('scripts/deploy/testing/call-function.js'), path.join(scratch, 'call.mjs'));
});

afterAll(async () => {
  await cluster.remove();
  rmSync(scratch, { recursive: true });
});

/** With only its traced files, on a read-only disk that has no checkout. */
async function call(route: string, address: string, env = settings) {
  const folder = path.join(scratch, 'task');
  rmSync(folder, { recursive: true, force: true });
  unpack(
    functions.find((built) => built.route === route)!,
    folder,
  );
  const { stdout, stderr } = await runSandboxed([process.execPath, '../call.mjs', address], {
    cwd: folder,
    allow: ['--tmpfs', packagePath()],
    env,
  });
  return {
    ...(JSON.parse(stdout) as { status: number; headers: Record<string, string>; body: string }),
    log: stderr,
  };
}

test('the build migrates the database and loads the sample', async () => {
  expect(printed).toContain('The database is up to date, with the sample shelter.');
  expect(await rowsOf('SELECT migration_name AS name FROM homeward._prisma_migrations ORDER BY 1')).toEqual(
    readMigrations().map(({ name }) => ({ name })),
  );
});

test('each function is small, and holds neither engine of SQL nor any of the sources', () => {
  const sizes = functions.map(({ route, files }) => {
    const strays = [...files.keys()].filter(
      (file) => !/^(\.next|node_modules)\//.test(file) || /pglite|duckdb|sharp/.test(file),
    );
    expect(
      strays.filter((file) => file !== 'package.json'),
      route,
    ).toEqual([]);
    return [...files.values()].reduce((sum, file) => sum + lstatSync(file).size, 0);
  });
  console.info(`${sizes.length} functions, the largest ${(Math.max(...sizes) / 1e6).toFixed(1)} MB`);
  expect(sizes.length).toBeGreaterThan(30);
  expect(Math.max(...sizes)).toBeLessThan(FUNCTION_BYTES);
});

test('each function answers from its traced files alone', async () => {
  // An `.rsc` function is its page's twin, and those with a leading underscore are Next's own.
  for (const { route } of functions.filter(({ route }) => !/^\/_|\.rsc$/.test(route))) {
    const address = route.replace('[slug]', 'sample').replace(/\[.+?\]+/g, '1');
    const { status, log } = await call(route, address);
    expect.soft({ route, failed: status >= 500, log }).toEqual({ route, failed: false, log: '' });
  }
});

test('a function gives figures, and takes no part of its route for a filter', async () => {
  const [{ count }] = await rowsOf('SELECT count(*)::int FROM homeward.fact_stay');
  const api = await call('/api/v1/shelters/[slug]/query', '/api/v1/shelters/sample/query?measure=stays');
  expect(JSON.parse(api.body).rows).toEqual([{ stays: count }]);
  expect((await call('/s/[slug]', '/s/sample')).body).toContain('most adoptions');
});

test('with no database it says how to add one, and a preview leaves the production one alone', async () => {
  const bare = { VERCEL: '1', VERCEL_ENV: 'production' };
  expect(await call('/_middleware', '/s/sample', bare)).toMatchObject({
    status: 503,
    headers: { 'x-middleware-rewrite': expect.stringMatching(/\/unavailable$/) },
  });
  expect((await call('/unavailable', '/unavailable', bare)).body).toContain('create a Neon database');
  expect(await call('/api/health', '/api/health', { ...settings, VERCEL_ENV: 'preview' })).toMatchObject({
    status: 503,
    body: expect.stringContaining('a preview never opens the production database'),
  });
});

test('the daily sync has a function, and the engine of SQL cells is a static file', () => {
  const output = path.join(scratch, '.vercel/output');
  const { crons } = JSON.parse(readFileSync(path.join(output, 'config.json'), 'utf8'));
  expect(crons).toHaveLength(1);
  expect(functions.map(({ route }) => route)).toContain(crons[0].path);
  expect(existsSync(path.join(output, 'static/sql-engine.json'))).toBe(true);
});
