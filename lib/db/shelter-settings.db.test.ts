import { expect, test } from 'vitest';
import { readFiles } from '@/lib/ingest/read-files';
import { wasSampleDeleted } from './accounts/deployment';
import { listReadableShelters } from './accounts/memberships';
import { db } from './client';
import { commitImport, planImport } from './imports/import';
import { undoImport } from './imports/undo';
import { changeDateSettings, changePublishing, deleteShelter } from './shelter-settings';
import { createShelter, findShelter, requireShelter } from './shelters';
import { newMember } from './testing/people';
import { uniqueSlug } from './testing/unique-slug';

const COMMIT = { actor: 'a test', origin: 'cli' } as const;
const PARIS = { timeZone: 'Europe/Paris', dateOrder: 'month_first' } as const;
const DAY_FIRST = { timeZone: 'America/Chicago', dateOrder: 'day_first' } as const;

async function plan(slug: string, name: string, date: string) {
  const shelter = await requireShelter(slug);
  const bytes = new TextEncoder().encode(
    `Animal ID,Animal Type,Intake Date,Intake Type\n${name},Dog,${date},Stray\n`,
  );
  return planImport(shelter, { files: await readFiles([{ name, bytes }], { ...shelter, now: new Date() }) });
}

test.each([
  ['time zone', '2024-03-04T18:30:00Z', PARIS],
  ['date order', '03/04/2024', DAY_FIRST],
])('the %s changes only once the import that used it is undone', async (words, date, settings) => {
  const { id, slug } = await createShelter({ slug: uniqueSlug() });
  await commitImport(await plan(slug, 'plain.csv', '2024-03-20'), COMMIT);
  const { shelter } = await commitImport(await plan(slug, 'open.csv', date), COMMIT);
  await expect(changeDateSettings(id, settings, 'test')).rejects.toThrow(
    `The ${words} was used to read import 2 (open.csv). Nothing`,
  );
  await undoImport(shelter, 2, 'a test');
  await changeDateSettings(id, settings, 'test');
  expect(await findShelter(slug)).toMatchObject(settings);
});

test('a preview that was read with the old date order cannot be imported', async () => {
  const { id, slug } = await createShelter({ slug: uniqueSlug() });
  const preview = await plan(slug, 'open.csv', '03/04/2024');
  await changeDateSettings(id, DAY_FIRST, 'test');
  await expect(commitImport(preview, COMMIT)).rejects.toMatchObject({ code: 'stale' });
});

test('closing the figures closes the rows', async () => {
  const { id, slug } = await createShelter({ slug: uniqueSlug(), published: true, rowsPublished: true });
  await changePublishing(id, { published: false, rowsPublished: true }, 'test');
  expect(await findShelter(slug)).toMatchObject({ published: false, rowsPublished: false });
});

test('deleting needs the name, and leaves no row of the shelter in any table', async () => {
  const { id, slug } = await createShelter({ slug: uniqueSlug(), name: "Mary's  Dogs" });
  const { shelter } = await commitImport(await plan(slug, 'plain.csv', '2024-03-20'), COMMIT);
  const admin = await newMember(id, 'admin');
  await expect(deleteShelter(shelter, 'Mary')).rejects.toMatchObject({ code: 'wrong_name' });
  await deleteShelter(shelter, 'Mary’s Dogs ');

  const tables = await db().$queryRaw<{ name: string }[]>`
    SELECT table_name::text AS name FROM information_schema.columns WHERE table_schema = 'homeward' AND column_name = 'shelter_id'`;
  expect(tables).toContainEqual({ name: 'fact_stay' });
  for (const { name } of tables) {
    expect(
      await db().$queryRawUnsafe(`SELECT 1 FROM homeward.${name} WHERE shelter_id = $1`, id),
      name,
    ).toEqual([]);
  }
  expect(await db().user.count({ where: { id: admin.id } })).toBe(0);
});

test('a reader’s own shelter comes first, then published ones, then the sample, whose deletion is remembered', async () => {
  const sample = await createShelter({ slug: uniqueSlug(), published: true, synthetic: true });
  const hidden = await createShelter({ slug: uniqueSlug() });
  const open = await createShelter({ slug: uniqueSlug(), published: true });
  const own = await createShelter({ slug: uniqueSlug() });
  const made = [sample, hidden, open, own].map(({ slug }) => slug);
  const listed = (await listReadableShelters(await newMember(own.id, 'viewer'))).map(({ slug }) => slug);
  expect(listed.filter((slug) => made.includes(slug))).toEqual([own.slug, open.slug, sample.slug]);

  await deleteShelter(sample, sample.name);
  expect(await wasSampleDeleted()).toBe(true);
});
