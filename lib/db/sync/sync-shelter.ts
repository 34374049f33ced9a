/** A sync pulls all of a shelter's feeds, then stores their differences as one import, or nothing. */
import { randomUUID } from 'node:crypto';
import type { ImportReport } from '@/lib/domain/history/report';
import { Problem } from '@/lib/domain/problem';
import type { RecordFile } from '@/lib/domain/records';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { differencesOf, isTableOf, readPulls } from '@/lib/sync/feed-tables';
import type { Patience } from '@/lib/sync/portal-page';
import { isUnchanged, pullDatasets, type Pull, type PullOptions } from '@/lib/sync/pull';
import { maxPullSize, pullTimeMs, withinTime } from '@/lib/sync/limits';
import { transaction, type Tx } from '../client';
import { claim, loadStored, retryIfOvertaken } from '../imports/change';
import { checkTakesFiles, commitImport, planOnto } from '../imports/import';
import { findShelter, requireShelter, type NewShelter, type Shelter } from '../shelters';
import { savedMappings } from '../uploads/mappings';
import { addFeed, loadFeeds, notePull, type Feed } from './feeds';
import { withLease, type ConfirmLease } from './lease';
import { noteFailure, noteStart, noteSuccess } from './state';

export interface SyncOrder {
  actor: string;
  /** Endpoints that the owner wants synced too, from this sync on. */
  add?: readonly string[];
  /** For the portal to answer in. */
  timeMs?: number;
  signal?: AbortSignal;
  patience?: Patience;
  onProgress?: PullOptions['onProgress'];
}

export interface SyncResult {
  shelter: Shelter;
  /** Null where nothing differed. */
  stored: { number: number; report: ImportReport } | null;
}

interface Run {
  target: Shelter | NewShelter;
  actor: string;
  startedAt: Date;
  confirm: ConfirmLease;
  added: Feed[];
  pulled: { feed: Feed; pull: Pull }[];
}

function newFeed(address: string): Feed {
  const unpulled = { fields: [], mappings: [], lastModified: null, rows: 0 };
  return { id: randomUUID(), address, appToken: null, ownerChosen: true, ...unpulled };
}

/** The deployment's token never goes to an address that a shelter's admin typed. */
function withToken(feed: Feed): Feed {
  return feed.ownerChosen ? { ...feed, appToken: process.env.SOCRATA_APP_TOKEN?.trim() ?? null } : feed;
}

function pullChanged(feeds: Feed[], order: SyncOrder): Promise<Run['pulled']> {
  return withinTime(order.timeMs ?? pullTimeMs(), order.signal, async (signal) => {
    const options = { ...order, signal, maxSize: maxPullSize() };
    const changed: Feed[] = [];
    for (const feed of feeds) if (!(await isUnchanged(withToken(feed), options))) changed.push(feed);
    const pulls = await pullDatasets(changed.map(withToken), options);
    return changed.map((feed, at) => ({ feed, pull: pulls[at] }));
  });
}

/** The pulls' records, and their feeds as they are to be remembered. */
async function read(
  shelter: Shelter | NewShelter,
  { pulled }: Run,
): Promise<{ files: RecordFile[]; feeds: Feed[] }> {
  if (pulled.length === 0) return { files: [], feeds: [] };
  const { timeZone, dateOrder } = { ...DEFAULT_SETTINGS, ...shelter };
  const saved = 'id' in shelter ? await savedMappings(shelter.id) : [];
  const { files, mappings } = await readPulls(
    pulled.map(({ pull }) => pull.file),
    {
      timeZone,
      dateOrder,
      now: new Date(),
      mappings: [...pulled.flatMap(({ feed }) => feed.mappings), ...saved],
    },
  );
  const feeds = pulled.map(({ feed, pull: { fields, rows, lastModified } }) => {
    // A row dated tomorrow becomes good with no change on the portal.
    const waits = files.some(
      ({ name, rejections }) =>
        isTableOf(feed, name) && rejections.some(({ reason }) => reason === 'future_date'),
    );
    const own = mappings.filter(({ file }) => isTableOf(feed, file));
    return { ...feed, fields, rows, mappings: own, lastModified: waits ? null : lastModified };
  });
  return { files, feeds };
}

async function store(run: Run): Promise<SyncResult> {
  const { target, actor } = run;
  const shelter =
    'id' in target ? await requireShelter(target.slug) : ((await findShelter(target.slug)) ?? target);
  const { files, feeds } = await read(shelter, run);

  async function alongside(tx: Tx, shelterId: number): Promise<void> {
    await run.confirm(tx);
    for (const feed of feeds) {
      if (run.added.some(({ id }) => id === feed.id)) await addFeed(tx, shelterId, feed, actor);
      else await notePull(tx, feed);
    }
    await noteSuccess(tx, shelterId, run.startedAt);
  }

  const stored = files.length > 0 ? await loadStored(shelter) : null;
  const differences = differencesOf(stored?.history.batches ?? [], feeds, files);
  if (stored && differences.length > 0) {
    const plan = planOnto(stored, { files: differences });
    const landed = await commitImport(plan, { actor, origin: 'sync', alongside });
    return { shelter: landed.shelter, stored: { number: landed.number, report: plan.report } };
  }
  return transaction(async (tx) => {
    const current = await claim(tx, shelter);
    await alongside(tx, current.id);
    return { shelter: current, stored: null };
  });
}

/** A shelter that is new is made only if its first sync lands. */
export async function syncShelter(wanted: NewShelter, order: SyncOrder): Promise<SyncResult> {
  return withLease(wanted.slug, async (confirm) => {
    const shelter = await findShelter(wanted.slug);
    const target = shelter ?? wanted;
    checkTakesFiles(target);
    const feeds = shelter ? await loadFeeds(shelter.id) : [];
    const added = [...new Set(order.add)]
      .filter((address) => !feeds.some((feed) => feed.address === address))
      .map(newFeed);
    if (feeds.length + added.length === 0)
      throw new Problem('no_feeds', `"${wanted.slug}" syncs no dataset. Add one on its Sync page.`, 409);

    const startedAt = new Date();
    if (shelter) await noteStart(shelter.id, startedAt);
    try {
      const pulled = await pullChanged([...feeds, ...added], order);
      return await retryIfOvertaken(() =>
        store({ target, actor: order.actor, startedAt, confirm, added, pulled }),
      );
    } catch (error) {
      if (shelter) await noteFailure(shelter, startedAt, error);
      throw error;
    }
  });
}
