// The part of `storeEverything` that comes from outside a shelter's files, or goes out to other tools.
import { type Access, rightsOf, type User } from '@/lib/auth/rights';
import { TOUR } from '@/lib/notebooks/tour';
import { pointsOf } from '@/lib/series/series';
import { startStandIn } from '@/lib/sync/testing/stand-in';
import { db } from '../client';
import { pinNotebook, shareNotebook } from '../notebooks/manage';
import { requireNotebook } from '../notebooks/read';
import { createNotebook } from '../notebooks/write';
import { commitSeriesImport, planSeriesImport, readSeriesInputs } from '../series/import-series';
import { loadSeries } from '../series/load-series';
import { requireShelter, type Shelter } from '../shelters';
import { listFeeds } from '../sync/feeds';
import { syncShelter } from '../sync/sync-shelter';
import { listVanished } from '../sync/vanished';
import { createToken, listTokens } from '../tokens';

function accessOf(shelter: Shelter, user: User): Access {
  return {
    shelter,
    user,
    userId: user.id,
    actor: user.name,
    can: rightsOf({ isOwner: true, role: 'admin' }, shelter),
  };
}

/** Twice, so that the second is stored as a difference, in which one record has vanished. */
async function syncTwice(slug: string, actor: string): Promise<void> {
  const portal = await startStandIn();
  const allowed = process.env.HOMEWARD_SYNC_ALLOW;
  process.env.HOMEWARD_SYNC_ALLOW = portal.origin;
  const publish = (ids: string[], day: string): void => {
    const rows = ids.map((id) => `${id},2024-06-03T10:00:00.000,Stray,Cat\n`);
    portal.publish(
      'feed-0001',
      `animal_id,datetime,intake_type,animal_type\n${rows.join('')}`,
      new Date(day),
    );
  };
  try {
    publish(['F1', 'F2', 'F3'], '2024-07-01');
    await syncShelter({ slug }, { actor, add: [portal.addressOf('feed-0001')] });
    publish(['F2', 'F3', 'F4'], '2024-07-02');
    await syncShelter({ slug }, { actor });
  } finally {
    process.env.HOMEWARD_SYNC_ALLOW = allowed ?? '';
    await portal.close();
  }
}

async function importSeries(shelter: Shelter, actor: string): Promise<void> {
  const bytes = Buffer.from('Month,Synthetic rainfall\n2024-01,0.1\n2024-02,33.333333333333336\n2024-04,7\n');
  const findings = await readSeriesInputs(shelter, [{ name: 'synthetic-rainfall.csv', bytes }], {});
  await commitSeriesImport(shelter, await planSeriesImport(shelter, findings, { series: [] }), { actor });
}

export async function storeConnected(slug: string, owner: User): Promise<void> {
  await syncTwice(slug, owner.name);
  await importSeries(await requireShelter(slug), owner.name);
  const access = accessOf(await requireShelter(slug), owner);
  const notebook = await createNotebook(access, { title: 'Synthetic notebook', cells: TOUR.cells });
  await shareNotebook(access, notebook, 'edit');
  await pinNotebook(access, notebook, true);
  const shelterId = access.shelter.id;
  await createToken(shelterId, { name: 'Nightly job', kind: 'import' }, owner.name);
  // As it is after a move to another server: the row without its role.
  await db().analyticsReader.create({
    data: { shelterId, role: 'homeward_synthetic', createdBy: owner.name },
  });
}

export async function readConnected(shelter: Shelter, owner: User): Promise<Record<string, unknown>> {
  const notebooks = await db().notebook.findMany({ where: { shelterId: shelter.id } });
  return {
    feeds: await listFeeds(shelter.id),
    vanished: await listVanished(shelter),
    series: (await loadSeries(shelter)).map((series) => ({ ...series, values: pointsOf(series) })),
    notebooks: await Promise.all(notebooks.map(({ id }) => requireNotebook(accessOf(shelter, owner), id))),
    tokens: await listTokens(shelter.id),
  };
}
