import { z } from 'zod';
import { Problem } from '@/lib/domain/problem';
import type { SavedMapping } from '@/lib/ingest/mapping/fields';
import { savedMappingSchema } from '@/lib/ingest/mapping/mapping-file';
import { datasetName, type FeedFacts } from '@/lib/sync/dataset';
import { recordAudit } from '../audit';
import { db, transaction, type Tx } from '../client';
import type { Feed as FeedRow } from '../generated/client';

export interface Feed extends Omit<FeedRow, 'shelterId' | 'createdAt' | 'mappings'> {
  mappings: SavedMapping[];
}

export async function loadFeeds(shelterId: number): Promise<Feed[]> {
  const rows = await db().feed.findMany({
    where: { shelterId },
    omit: { shelterId: true, createdAt: true },
    orderBy: [{ createdAt: 'asc' }, { address: 'asc' }],
  });
  return rows.map((row) => ({ ...row, mappings: z.array(savedMappingSchema).parse(row.mappings) }));
}

export async function listFeeds(shelterId: number): Promise<FeedFacts[]> {
  return (await loadFeeds(shelterId)).map(({ id, address, rows, mappings, appToken }) => ({
    id,
    address,
    rows,
    mappings,
    hasToken: appToken !== null,
  }));
}

function storedMappings(mappings: SavedMapping[]): object[] {
  return mappings.map((mapping) => ({ ...mapping }));
}

/** It takes the place of any feed with its address. */
export async function addFeed(tx: Tx, shelterId: number, feed: Feed, actor: string): Promise<void> {
  const { count } = await tx.feed.deleteMany({ where: { shelterId, address: feed.address } });
  await tx.feed.create({ data: { ...feed, shelterId, mappings: storedMappings(feed.mappings) } });
  const summary = `${count > 0 ? 'Set up again the sync of' : 'Began syncing'} ${datasetName(feed.address)}.`;
  await recordAudit(tx, { shelterId, actor, topic: 'connections', summary });
}

/** A feed that was removed during the sync stays removed. */
export async function notePull(tx: Tx, { id, fields, rows, lastModified, mappings }: Feed): Promise<void> {
  await tx.feed.updateMany({
    where: { id },
    data: { fields, rows, lastModified, mappings: storedMappings(mappings) },
  });
}

/** What it has synced stays. */
export function removeFeed(shelterId: number, id: string, actor: string): Promise<void> {
  return transaction(async (tx) => {
    const feed = await tx.feed.findFirst({ where: { shelterId, id } });
    if (!feed) throw new Problem('not_found', 'This dataset is no longer synced.', 404);
    await tx.feed.deleteMany({ where: { id } });
    const summary = `Stopped syncing ${datasetName(feed.address)}.`;
    await recordAudit(tx, { shelterId, actor, topic: 'connections', summary });
  });
}
