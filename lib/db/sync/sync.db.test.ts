import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { comparable } from '@/lib/domain/testing/records';
import { FAULTS, HASTY } from '@/lib/sync/testing/faults';
import { startStandIn } from '@/lib/sync/testing/stand-in';
import { db } from '../client';
import { importInputs } from '../imports/import-inputs';
import { listImports } from '../imports/staging';
import { undoImport } from '../imports/undo';
import { createShelter, findShelter, requireShelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { switchToFreshDatabase } from '../testing/databases';
import { uniqueSlug } from '../testing/unique-slug';
import { chooseColumns, importUpload, needsLook, openUpload, previewUpload } from '../uploads/review';
import { requireUpload, saveChoices } from '../uploads/uploads';
import { startDailySync, syncAllInTime } from './daily';
import { listFeeds, removeFeed } from './feeds';
import { withLease } from './lease';
import { pullForPreview } from './preview';
import { loadSyncStatus } from './state';
import { syncShelter } from './sync-shelter';
import { listVanished, retireVanished } from './vanished';

const [IN, OUT] = ['aaaa-0001', 'bbbb-0002'];
const intakes = (...ids) =>
  `animal_id,datetime,intake_type,animal_type\n${ids.map((id) => `${id},2024-03-01T10:00:00.000,Stray,Dog\n`).join('')}`;
const outcomes = (...ids) =>
  `animal_id,datetime,outcome_type,animal_type\n${ids.map((id) => `${id},2024-03-05T10:00:00.000,Adoption,Dog\n`).join('')}`;
let portal;
let slug;

// The daily run takes every shelter, so no other test's may be there.
beforeAll(switchToFreshDatabase);
beforeAll(async () => {
  portal = await startStandIn();
  vi.stubEnv('HOMEWARD_SYNC_ALLOW', portal.origin);
  vi.stubEnv('SOCRATA_APP_TOKEN', 'OWNERS');
});
afterAll(() => portal.close());
beforeEach(async () => {
  await db().feed.deleteMany();
  slug = uniqueSlug();
  Object.assign(portal, { fault: undefined, pageRows: 2, requests: [] });
  portal.publish(IN, intakes('A', 'B', 'C'));
  portal.publish(OUT, outcomes('A'));
});

const shelter = () => requireShelter(slug);
const sync = (more = {}) => syncShelter({ slug }, { actor: 'test', patience: HASTY, ...more });
const firstSync = () => sync({ add: [IN, OUT].map(portal.addressOf) });
const undo = async (number?) => undoImport(await shelter(), number, 'test');
const trouble = async () => (await loadSyncStatus(await shelter())).trouble?.cause;
const stays = async () =>
  comparable((await loadSnapshot(await shelter())).stays)
    .map(({ animalId, status }) => `${animalId} ${status}`)
    .join(', ');

test('the first sync makes the shelter, the next stores its difference, and one more stores nothing', async () => {
  await firstSync();
  expect(await stays()).toBe('A complete, B in_care, C in_care');
  portal.publish(OUT, outcomes('A', 'B'));
  const { stored, shelter: before } = await sync();
  expect(stored.report).toMatchObject({ rowsRead: 1, records: { new: 1 }, files: [{ rowsPulled: 2 }] });
  expect(await stays()).toBe('A complete, B complete, C in_care');

  portal.publish(OUT, outcomes('B', 'A'));
  portal.requests = [];
  expect((await sync()).stored).toBeNull();
  expect(portal.requests.filter(({ id }) => id === IN)).toEqual([
    { id: IN, offset: 0, limit: 1, appToken: 'OWNERS' },
  ]);
  const after = await shelter();
  expect(after.dataVersion).toBe(before.dataVersion);
  expect(after.refreshedAt > before.refreshedAt).toBe(true);
});

test('a first sync that fails leaves no shelter', async () => {
  portal.fault = ({ id }) => (id === OUT ? { status: 404 } : undefined);
  await expect(firstSync()).rejects.toThrow(/bbbb-0002: The portal has no such dataset/);
  expect(await findShelter(slug)).toBeNull();
});

describe('a sync stores nothing, and admins are told why,', () => {
  async function fails(told) {
    const { dataVersion, refreshedAt } = await shelter();
    portal.publish(IN, intakes('A', 'B', 'C', 'D'));
    await expect(sync()).rejects.toThrow(told);
    expect(await shelter()).toMatchObject({ dataVersion, refreshedAt });
    expect(await trouble()).toMatch(told);

    portal.fault = undefined;
    portal.publish(OUT, outcomes('A'));
    expect((await sync()).stored).toMatchObject({ number: 2, report: { records: { new: 1 } } });
    expect(await trouble()).toBeUndefined();
  }
  beforeEach(async () => void (await firstSync()));

  test.each(FAULTS)(
    'when the portal %s on a last page',
    async (_, fault, told) => {
      portal.publish(OUT, outcomes('A', 'B', 'C'));
      portal.fault = ({ id, offset }) => (id === OUT && offset === 2 ? fault : undefined);
      await fails(told);
    },
    20_000,
  );

  test.each([
    [
      'loses a column',
      outcomes('A').replace('animal_type', 'kind'),
      /"animal_type", but there is no such column/,
    ],
    ['has only bad rows', outcomes('A').replace('2024-03-05', 'soon'), /every row was rejected/],
    ['is empty', outcomes(), /has no rows/],
  ])('when a dataset %s', async (_, csv, told) => {
    portal.publish(OUT, csv);
    await fails(told);
  });
});

test('vanished records count until they are retired, which can be undone', async () => {
  await firstSync();
  const seenBefore = (await shelter()).dataVersion;
  portal.publish(IN, intakes('A', 'B'));
  expect((await sync()).stored.report).toMatchObject({ rowsRead: 0, lacking: 1 });
  expect(await listVanished(await shelter())).toMatchObject([{ animalId: 'C' }]);
  expect(await stays()).toContain('C in_care');

  await expect(retireVanished(await shelter(), seenBefore, 'test')).rejects.toMatchObject({ code: 'stale' });
  await retireVanished(await shelter(), (await shelter()).dataVersion, 'test');
  expect([await stays(), await listVanished(await shelter())]).toEqual(['A complete, B in_care', []]);
  await undo();
  expect(await stays()).toContain('C in_care');
});

test('syncs are undone latest first, and the next one fetches again what was undone', async () => {
  await firstSync();
  portal.publish(OUT, outcomes('A', 'B'));
  await sync();
  await expect(undo(1)).rejects.toThrow(/latest first, starting with import 2/);
  await undo(2);
  expect(await stays()).toBe('A complete, B in_care, C in_care');
  await undo(1);
  expect(await stays()).toBe('');
  await sync();
  expect(await stays()).toBe('A complete, B complete, C in_care');
});

test('undoing an upload loses nothing that was synced', async () => {
  await firstSync();
  await importInputs([{ name: 'out.csv', bytes: Buffer.from(outcomes('B', 'C')) }], { slug, actor: 'test' });
  portal.publish(OUT, outcomes('A', 'B'));
  expect((await sync()).stored.report.records).toMatchObject({ new: 0, unchanged: 1 });
  await undo(2);
  expect(await stays()).toBe('A complete, B complete, C in_care');
});

test('a row dated in the future is read again, although the dataset has not changed', async () => {
  portal.publish(OUT, `${outcomes('A')}B,2999-01-01T10:00:00.000,Adoption,Dog\n`);
  await firstSync();
  portal.requests = [];
  expect((await sync()).stored).toBeNull();
  expect(portal.requests.filter(({ limit }) => limit > 1).map(({ id }) => id)).toEqual([OUT, OUT]);
});

describe('two never run at once:', () => {
  const expire = () => db().syncLease.updateMany({ data: { expiresAt: new Date(0) } });

  test('the second is refused, and is no failure', async () => {
    await firstSync();
    await withLease(slug, () => expect(sync()).rejects.toMatchObject({ code: 'sync_running' }));
    expect(await trouble()).toBeUndefined();
  });

  test('a lapsed lease is taken over, and its holder can then store nothing', async () => {
    await withLease(slug, async (confirm) => {
      await expire();
      await firstSync();
      await expect(confirm(db())).rejects.toMatchObject({ code: 'sync_running' });
    });
  });
});

test('an admin’s dataset is mapped and previewed as an upload, then synced in the same way', async () => {
  const stayRows = 'tag,came,went,how,owner_phone\nA,2024-03-01,2024-03-02,Adoption,555-0100\n';
  portal.publish(IN, stayRows);
  const made = await createShelter({ slug });
  const id = await pullForPreview(made, [{ address: portal.addressOf(IN), appToken: 'ADMINS' }]);
  const open = async () => openUpload(made, await requireUpload(made, id));
  const { upload, tables, rawTables } = await open();
  expect([needsLook(tables[0]), rawTables[0].sample[0].cells.at(-1), await listFeeds(made.id)]).toEqual([
    true,
    '',
    [],
  ]);

  const columns = { animalId: 'tag', intakeDate: 'came', outcomeDate: 'went', outcomeType: 'how' };
  await chooseColumns(upload, [{ name: tables[0].name, mapping: { shape: 'stays', columns } }]);
  await saveChoices(await requireUpload(made, id), { source: 'county' });
  await importUpload(made, id, (await previewUpload(await open())).fingerprint, 'test');
  expect((await sync()).stored).toBeNull();

  portal.publish(IN, `${stayRows}B,2024-03-02,,,\n`);
  expect((await sync()).stored.report.files).toMatchObject([{ rowsRead: 1, source: 'county' }]);
  expect(await stays()).toBe('A complete, B in_care');
  expect(new Set(portal.requests.map(({ appToken }) => appToken))).toEqual(new Set(['ADMINS']));
  const [feed] = await listFeeds(made.id);
  const kept = [
    feed,
    await listImports(made.id),
    await db().upload.findMany(),
    await db().auditEntry.findMany(),
  ];
  expect(JSON.stringify(kept, (_, value) => (typeof value === 'bigint' ? 0 : value))).not.toContain('ADMINS');

  await removeFeed(made.id, feed.id, 'test');
  await expect(sync()).rejects.toMatchObject({ code: 'no_feeds' });
  expect(await stays()).toBe('A complete, B in_care');
});

test('a log of both kinds of event syncs as two tables', async () => {
  const log = 'animal_id,date,event\nA,2024-03-01,Intake\nA,2024-03-02,Outcome\nB,2024-03-02,Intake\n';
  portal.publish(IN, log);
  const made = await createShelter({ slug });
  const id = await pullForPreview(made, [{ address: portal.addressOf(IN) }]);
  const open = async () => openUpload(made, await requireUpload(made, id));
  await chooseColumns((await open()).upload, (await open()).tables);
  await importUpload(made, id, (await previewUpload(await open())).fingerprint, 'test');
  portal.publish(IN, `${log}B,2024-03-04,Outcome\n`);
  expect((await sync()).stored.report.rowsRead).toBe(1);
  expect([await stays(), new Set(portal.requests.map(({ appToken }) => appToken))]).toEqual([
    'A complete, B complete',
    new Set([undefined]),
  ]);
});

describe('the daily run', () => {
  test('goes on past a shelter that fails, and postpones what there is no time for', async () => {
    const broken = uniqueSlug();
    portal.publish('cccc-0003', intakes('X'));
    await syncShelter({ slug: broken }, { actor: 'test', add: [portal.addressOf('cccc-0003')] });
    await firstSync();
    portal.publish(OUT, outcomes('A', 'B'));
    portal.fault = ({ id }) => (id === 'cccc-0003' ? { status: 404 } : undefined);
    expect(await syncAllInTime(1000)).toEqual({ [broken]: 'postponed', [slug]: 'postponed' });
    expect(Object.entries(await syncAllInTime())).toEqual([
      [broken, 'failed'],
      [slug, 'stored'],
    ]);
  });

  test('in the launcher syncs a shelter that is due, and stops in the middle of a stall', async () => {
    const makeDue = () => db().syncState.updateMany({ data: { startedAt: new Date(0) } });
    await firstSync();
    portal.publish(OUT, outcomes('A', 'B'));
    await makeDue();
    let stop = startDailySync();
    await expect.poll(stays, { timeout: 10_000 }).toContain('B complete');
    await stop();

    await makeDue();
    Object.assign(portal, { fault: () => 'stall', requests: [] });
    stop = startDailySync();
    await expect.poll(() => portal.requests.length, { timeout: 10_000 }).toBe(1);
    expect((await loadSyncStatus(await shelter())).running).toBe(true);
    await stop();
    expect(await trouble()).toMatch(/Homeward was stopped/);
  });
});
