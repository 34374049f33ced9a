import { vanishedRecords, type Vanished } from '@/lib/domain/history/vanished';
import { Problem } from '@/lib/domain/problem';
import { db } from '../client';
import { loadStored, stale } from '../imports/change';
import { commitImport, planOnto } from '../imports/import';
import type { Shelter } from '../shelters';

export async function listVanished(shelter: Shelter): Promise<Vanished['records']> {
  const synced = await db().stagedImport.count({
    where: { shelterId: shelter.id, origin: 'sync', undo: null },
  });
  return synced < 2 ? [] : vanishedRecords((await loadStored(shelter)).history).records;
}

/** Retires just what the admin was shown at `seenVersion`, as an import. Gives its number. */
export async function retireVanished(shelter: Shelter, seenVersion: string, actor: string): Promise<number> {
  if (shelter.dataVersion !== seenVersion) throw stale();
  const stored = await loadStored(shelter);
  const { retirement } = vanishedRecords(stored.history);
  if (retirement.length === 0)
    throw new Problem('nothing_vanished', 'No record has vanished from a feed.', 409);
  const plan = planOnto(stored, { files: retirement, retire: true });
  return (await commitImport(plan, { actor, origin: 'sync' })).number;
}
