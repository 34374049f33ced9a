import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { AUSTIN_DATASETS, austinAddresses } from '@/lib/sync/austin';
import { publishAustin } from '@/lib/sync/testing/austin-folder';
import { FAULTS, HASTY } from '@/lib/sync/testing/faults';
import { startStandIn } from '@/lib/sync/testing/stand-in';
import { db } from '../client';
import { requireShelter } from '../shelters';
import { answeredRows, comparableRows, readExpected, storedSnapshot } from '../testing/expected-figures';
import { realDataPath } from '../testing/real-data';
import { uniqueSlug } from '../testing/unique-slug';
import { syncShelter } from './sync-shelter';
import { listVanished } from './vanished';

// The tests follow one shelter through its syncs, in order.
const { imports, checks } = readExpected('austin-2025.json');
const [firstPull, secondPull] = imports.map((folder) => realDataPath(folder));
const slug = uniqueSlug();
let portal;

beforeAll(async () => {
  portal = await startStandIn();
  portal.pageRows = 5000;
  vi.stubEnv('HOMEWARD_SYNC_ALLOW', portal.origin);
  vi.stubEnv('HOMEWARD_AUSTIN_PORTAL', portal.origin);
});
afterAll(() => portal.close());

const sync = (more = {}) => syncShelter({ slug }, { actor: 'test', ...more });

async function figures(of = slug, asked = checks) {
  const snapshot = await storedSnapshot(of);
  return asked.map(({ query }) => answeredRows(snapshot, query));
}

test('each failure part-way through the second pull leaves the figures of the first', async () => {
  publishAustin(portal, 'current', firstPull);
  await sync({ add: [AUSTIN_DATASETS.intakes, AUSTIN_DATASETS.outcomes].map(portal.addressOf) });
  const before = await figures();
  publishAustin(portal, 'current', secondPull);
  for (const [, fault, told] of FAULTS) {
    // The intakes come last, so the outcomes have all arrived.
    portal.fault = ({ id, offset }) =>
      id === AUSTIN_DATASETS.intakes && offset === 5000 ? fault : undefined;
    await expect(sync({ patience: HASTY })).rejects.toThrow(told);
    expect(await figures()).toEqual(before);
  }
});

test('the two pulls in turn give the expected figures, through throttling', async () => {
  const faults = [{ status: 429, headers: { 'Retry-After': '1' } }, { status: 500 }];
  portal.fault = ({ offset }) => (offset === 5000 ? faults.shift() : undefined);
  const { shelter, stored } = await sync();
  expect(await figures()).toEqual(checks.map(({ rows }) => comparableRows(rows)));
  // Counted from the two pulls' IDs: 775 outcomes and 10 intakes are gone.
  expect([stored.report.lacking, (await listVanished(shelter)).length]).toEqual([785, 785]);
  // Every outcome's days column has counted up, and a tenth of the rows are new or changed.
  expect(stored.report.rowsRead).toBeLessThan(27_200 / 8);
});

test('a third sync changes nothing, although the portal has replaced every row', async () => {
  const { id, dataVersion } = await requireShelter(slug);
  publishAustin(portal, 'current', secondPull);
  expect(await sync()).toMatchObject({ stored: null, shelter: { dataVersion } });
  expect(await db().stagedImport.count({ where: { shelterId: id } })).toBe(2);
});

test('all four datasets load as one import, and the archive gives its expected figures', async () => {
  const archive = readExpected('austin-archive.json');
  publishAustin(portal, 'archive', realDataPath(archive.imports[0]));
  portal.pageRows = 50_000;
  const whole = uniqueSlug();
  const { stored } = await syncShelter({ slug: whole }, { actor: 'test', add: austinAddresses() });
  expect(stored.report.rowsRead).toBe(117_169 + 173_775 + 14_132 + 13_068);
  const ofArchive = archive.checks.map(({ query }) => ({ query: `${query}&source=main` }));
  expect(await figures(whole, ofArchive)).toEqual(archive.checks.map(({ rows }) => comparableRows(rows)));
});
