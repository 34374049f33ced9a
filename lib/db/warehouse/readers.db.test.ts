import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { intake, outcome, recordFile } from '@/lib/domain/testing/records';
import { TABLE_NAMES } from '@/lib/warehouse/tables';
import { listAudit } from '../audit';
import { db, disconnect } from '../client';
import { withConnection } from '../connection';
import { commitImport, planImport } from '../imports/import';
import { migrate } from '../migrate';
import { createShelter } from '../shelters';
import { createEmptyDatabase } from '../testing/databases';
import { uniqueSlug } from '../testing/unique-slug';
import { dropReader, findReader, issueReader } from './readers';

const SERVER = process.env.TEST_DATABASE_URL;
const run = (url, sql) => withConnection(url, async (client) => [await client.query(sql)].flat().at(-1).rows);

async function shelterWith(name) {
  const rows = [
    intake('A', '2021-01-01', 'Stray', { name }),
    outcome('A', '2021-01-04', 'Transfer', { subtype: 'Partner' }),
  ];
  const plan = await planImport({ slug: uniqueSlug() }, { files: [recordFile(rows)] });
  return (await commitImport(plan, { actor: 'test', origin: 'cli' })).shelter;
}

test.runIf(!SERVER)('the embedded database has no readers, and says what to use', async () => {
  const shelter = await createShelter({ slug: uniqueSlug() });
  await expect(issueReader(shelter, 'test')).rejects.toMatchObject({ code: 'embedded_database' });
});

describe.runIf(SERVER)('on a server whose owner is no superuser, as on Neon and Supabase', () => {
  const owner = `homeward_owner_${randomBytes(4).toString('hex')}`;
  const roles = [owner];
  let database, ownerUrl, mine, other, address;

  async function readerOf(shelter) {
    const issued = await issueReader(shelter, 'test');
    roles.push(new URL(issued).username);
    return issued;
  }

  beforeAll(async () => {
    database = await createEmptyDatabase();
    ownerUrl = Object.assign(new URL(database.url), { username: owner, password: owner }).href;
    const name = new URL(database.url).pathname.slice(1);
    await run(
      SERVER,
      `CREATE ROLE ${owner} LOGIN CREATEROLE PASSWORD '${owner}'; ALTER DATABASE ${name} OWNER TO ${owner}`,
    );
    await migrate(ownerUrl);
    vi.stubEnv('DATABASE_URL', ownerUrl);
    [mine, other] = [await shelterWith('12'), await shelterWith('Biscuit')];
    address = await readerOf(mine);
    await readerOf(other);
  });

  afterAll(async () => {
    await disconnect();
    vi.unstubAllEnvs();
    await database.close();
    await run(SERVER, `DROP ROLE IF EXISTS ${[...new Set(roles)].reverse().join()}`);
  });

  test('the reader sees its own shelter in every view, and the owner sees both', async () => {
    const everywhere = TABLE_NAMES.map((name) => `SELECT shelter FROM analytics.${name}`).join(' UNION ');
    expect(await run(address, everywhere)).toEqual([{ shelter: mine.slug }]);
    expect(await run(ownerUrl, everywhere)).toHaveLength(2);
    expect(await run(address, 'SELECT avg_days FROM mart_stay_by_type')).toEqual([{ avg_days: 3 }]);
  });

  test('its own conditions never run on another shelter’s rows', async () => {
    // "Biscuit" is no number, and the error would quote it.
    const sql = 'SELECT name FROM analytics.stays WHERE name::integer = 12';
    expect(await run(address, sql)).toEqual([{ name: '12' }]);
    await expect(run(ownerUrl, sql)).rejects.toThrow('Biscuit');
  });

  test.each([
    'SELECT * FROM homeward.api_token',
    'SELECT * FROM homeward.fact_stay',
    'SELECT * FROM homeward.readable_shelter',
    'CREATE TABLE analytics.mine (a integer)',
    'CREATE SCHEMA mine',
    `SET ROLE ${owner}`,
  ])('it may not %s', async (sql) => {
    await expect(run(address, `BEGIN READ WRITE; ${sql}`)).rejects.toThrow('permission denied');
  });

  test('it keeps its access when the views are made again, and its name with a new password', async () => {
    await run(ownerUrl, 'DROP VIEW analytics.stays CASCADE');
    await migrate(ownerUrl);
    expect(await run(address, 'SELECT name FROM animals')).toEqual([{ name: '12' }]);
    const [before, after] = [new URL(address), new URL((address = await readerOf(mine)))];
    expect([after.username === before.username, after.password === before.password]).toEqual([true, false]);
  });

  test('dropping it ends an open session’s access, even one that owns a table', async () => {
    await withConnection(address, async (session) => {
      await session.query('BEGIN READ WRITE; CREATE TEMPORARY TABLE scratch (a integer); COMMIT');
      await dropReader(mine, 'test');
      await expect(session.query('SELECT * FROM analytics.stays')).rejects.toThrow('permission denied');
    });
    await expect(run(address, 'SELECT 1')).rejects.toMatchObject({ code: 'database_unreachable' });
    expect(await findReader(mine.id)).toBeNull();
    expect(await listAudit(mine.id, { topic: 'connections' })).toHaveLength(3);
  });

  test('a reader whose role is gone can be made again, and that of a deleted shelter sees nothing', async () => {
    const shelter = await createShelter({ slug: uniqueSlug() });
    await db().analyticsReader.create({
      data: { shelterId: shelter.id, role: 'homeward_gone', createdBy: 'test' },
    });
    const issued = await readerOf(shelter);
    expect(await run(issued, 'SELECT shelter FROM shelters')).toEqual([{ shelter: shelter.slug }]);
    await db().shelter.delete({ where: { id: shelter.id } });
    await createShelter({ slug: shelter.slug });
    expect(await run(issued, 'SELECT shelter FROM shelters')).toEqual([]);
  });
});
