import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Backup } from '@/lib/backup/read-backup';
import { signingSecret } from '@/lib/auth/sessions';
import { createSetupLink } from '../accounts/setup';
import { db } from '../client';
import { withConnection } from '../connection';
import { databaseUrl } from '../database-url';
import { openEmbedded } from '../embedded/open-embedded';
import { setLabelChoices } from '../imports/labels';
import { migrate } from '../migrate';
import { loadSampleOnFirstStart } from '../sample';
import { createShelter, requireShelter } from '../shelters';
import { switchToFreshDatabase } from '../testing/databases';
import { figuresAfterUndo, readEverything, SLUG, storeEverything } from '../testing/everything';
import { digestTables, type TableDigests } from '../testing/table-digests';
import { uniqueSlug } from '../testing/unique-slug';
import { backUp } from './back-up';
import { TRANSIENT_TABLES } from './catalog';
import { holdsData } from './contents';
import { checkBackup, restore } from './restore';

const REPLACE = { actor: 'Test', replace: true };
const folder = mkdtempSync(path.join(tmpdir(), 'homeward-test-'));
afterAll(() => rmSync(folder, { recursive: true }));
beforeAll(switchToFreshDatabase);

async function sql(text: string, url = databaseUrl()): Promise<Record<string, unknown>[]> {
  return withConnection(url, async (client) => (await client.query(text)).rows);
}

async function newBackup(url = databaseUrl()): Promise<Backup> {
  const file = path.join(folder, uniqueSlug());
  await backUp(url, file);
  return checkBackup(file);
}

/** A restore renews each shelter's version, and adds a line to its log. */
async function digest(url = databaseUrl()): Promise<TableDigests> {
  const { audit_entry, ...rest } = await digestTables(url, /^(shelter|snapshot)\.data_version$/);
  const log = await sql(
    `SELECT * FROM homeward.audit_entry WHERE summary NOT LIKE 'Restored%' ORDER BY id`,
    url,
  );
  return { ...rest, audit_entry: { rows: log.length, digest: JSON.stringify(log) } };
}

test('an empty database is not backed up, since it is most likely the wrong one', async () => {
  await expect(newBackup()).rejects.toMatchObject({ code: 'nothing_to_back_up' });
});

test('the sample as it came is not data, until someone changes it', async () => {
  await loadSampleOnFirstStart();
  await createSetupLink('http://localhost');
  await restore(databaseUrl(), await newBackup(), { actor: 'Test' });
  const choice = { kind: 'outcome', label: 'Adoption', subtype: null, category: 'transfer' } as const;
  await setLabelChoices(await requireShelter('sample'), [choice], 'Test');
  expect(await withConnection(databaseUrl(), holdsData)).toBe(true);
  await sql('DELETE FROM homeward.shelter; TRUNCATE homeward.fact_stay, homeward.dim_animal');
});

describe('with one of everything', () => {
  let backup: Backup;
  let stored: TableDigests;
  let read: unknown;
  beforeAll(async () => {
    await storeEverything();
    // A value that takes several slices, in a shelter that nothing reads.
    const { id: shelterId, dataVersion } = await createShelter({ slug: 'large' });
    await db().snapshot.create({
      data: { shelterId, dataVersion, formatVersion: 0, payload: randomBytes(5e6) },
    });
    [backup, stored, read] = [await newBackup(), await digest(), await readEverything()];
  });

  test('every table is either declared transient, or backed up with rows that these tests compare', async () => {
    const tables = await sql(`
      SELECT schemaname || '.' || tablename AS name FROM pg_tables
      WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`);
    const filled = Object.keys(backup.manifest.tables).filter((name) => stored[name].rows > 0);
    expect(
      tables.map(({ name }) => name).sort(),
      'Add a row in storeEverything, or the name to TRANSIENT_TABLES',
    ).toEqual([...filled, ...TRANSIENT_TABLES].map((name) => `homeward.${name}`).sort());
  });

  test('it goes to an embedded database and back with every row and figure equal', async () => {
    const other = await openEmbedded(path.join(folder, 'embedded'), { role: 'command' });
    await migrate(other.url);
    await restore(other.url, backup, { actor: 'Test' });
    expect(await digest(other.url)).toEqual(stored);
    const back = await newBackup(other.url).finally(() => other.close());

    const afterUndo = await figuresAfterUndo();
    await sql('CREATE VIEW public.my_stays AS SELECT * FROM analytics.stays');
    await restore(databaseUrl(), back, REPLACE);
    // A hundred stays from files, and four from the feed.
    expect(await sql('SELECT FROM public.my_stays')).toHaveLength(104);
    expect(await digest()).toEqual(stored);
    expect(await db().session.count()).toBe(0);
    expect(await readEverything()).toEqual(read);
    expect(await figuresAfterUndo()).toEqual(afterUndo);
  });

  test('afterwards numbers carry on, the log says so, and the guards and keys are back', async () => {
    await restore(databaseUrl(), backup, REPLACE);
    const { id } = await requireShelter(SLUG);
    expect((await createShelter({ slug: 'next' })).id).toBe(
      Number(backup.manifest.sequences.shelter_id_seq) + 1,
    );
    const last = await db().auditEntry.findFirst({ where: { shelterId: id }, orderBy: { id: 'desc' } });
    expect(last?.summary).toContain(`Restored from a backup made on ${backup.manifest.madeAt.slice(0, 10)}`);
    await expect(sql(`UPDATE homeward.staged_import SET actor = ''`)).rejects.toThrow();
    await sql(`DELETE FROM homeward.shelter WHERE id = ${id}`);
    expect(await db().stagedImport.count({ where: { shelterId: id } })).toBe(0);
  });

  test('a running server finds new versions, and the secret that it signs with', async () => {
    await restore(databaseUrl(), backup, REPLACE);
    const { dataVersion } = await requireShelter(SLUG);
    await sql(`UPDATE homeward.deployment_fact SET value = 'in use' WHERE key = 'sign_in_secret'`);
    await restore(databaseUrl(), backup, REPLACE);
    const shelter = await requireShelter(SLUG);
    expect(shelter.dataVersion).not.toBe(dataVersion);
    expect(await db().snapshot.count({ where: { dataVersion: shelter.dataVersion } })).toBe(1);
    expect(await signingSecret()).toBe('in use');
  });

  test('each refusal leaves every row as it was', async () => {
    const before = await digestTables(databaseUrl());
    await expect(restore(databaseUrl(), backup, { actor: 'Test' })).rejects.toThrow(/holds data.*--replace/);

    const spoiled = await newBackup();
    writeFileSync(spoiled.file, readFileSync(spoiled.file).subarray(0, -20));
    await expect(restore(databaseUrl(), spoiled, REPLACE)).rejects.toMatchObject({ code: 'backup_damaged' });

    await sql('CREATE VIEW public.mine AS SELECT slug FROM homeward.shelter');
    await expect(restore(databaseUrl(), backup, REPLACE)).rejects.toThrow('would drop view mine');
    await sql('DROP VIEW public.mine');
    expect(await digestTables(databaseUrl())).toEqual(before);
  });

  // The embedded database has one user.
  test.runIf(process.env.TEST_DATABASE_URL)(
    'an owner who is no superuser restores, and grants stay',
    async () => {
      const [owner, reader] = [uniqueSlug('owner'), uniqueSlug('reader')];
      await sql(`CREATE ROLE "${owner}" LOGIN PASSWORD 'test'; CREATE ROLE "${reader}"`);
      await sql(`CREATE DATABASE "${owner}" OWNER "${owner}"`);
      const asAdmin = Object.assign(new URL(databaseUrl()), { pathname: owner }).href;
      const asOwner = Object.assign(new URL(asAdmin), { username: owner, password: 'test' }).href;
      try {
        await migrate(asOwner);
        await sql(
          `GRANT USAGE ON SCHEMA homeward TO "${reader}"; GRANT SELECT (slug) ON homeward.shelter TO "${reader}"`,
          asOwner,
        );
        for (const url of [asOwner, asAdmin]) {
          await restore(url, backup, REPLACE);
          expect(await digest(asOwner)).toEqual(stored);
        }
        const asReader = `${asAdmin}?options=${encodeURIComponent(`-c role=${reader}`)}`;
        expect(await sql('SELECT slug FROM homeward.shelter', asReader)).toContainEqual({ slug: SLUG });
        await expect(sql('SELECT name FROM homeward.shelter', asReader)).rejects.toThrow('permission denied');
      } finally {
        await sql(`DROP DATABASE "${owner}" WITH (FORCE)`);
        await sql(`DROP ROLE "${owner}", "${reader}"`);
      }
    },
  );
});
