import { isProblem } from '@/lib/domain/problem';
import { logError } from '@/lib/log/log';
import { statusOf, type SyncStatus } from '@/lib/sync/status';
import { db, type Tx } from '../client';
import { databaseOutage } from '../failure';
import type { Shelter } from '../shelters';
import { isLeased } from './lease';

/** Null for a shelter with no feeds. */
export async function loadSyncStatus({ id, slug }: Shelter): Promise<SyncStatus | null> {
  const where = { shelterId: id, shelter: { feeds: { some: {} } } };
  const latest = await db().syncState.findFirst({ where });
  if (!latest) return null;
  if (latest.endedAt) return statusOf(latest, false, new Date());
  const running = await isLeased(slug);
  // It may have ended between the two questions.
  return statusOf((!running && (await db().syncState.findFirst({ where }))) || latest, running, new Date());
}

export async function noteStart(shelterId: number, startedAt: Date): Promise<void> {
  const data = { startedAt, endedAt: null, failure: null };
  await db().syncState.upsert({ where: { shelterId }, create: { shelterId, ...data }, update: data });
}

/** A sync that finds nothing new has still refreshed the figures: they are the portal's as of now. */
export async function noteSuccess(tx: Tx, shelterId: number, startedAt: Date): Promise<void> {
  const now = new Date();
  const data = { startedAt, endedAt: now, succeededAt: now, failure: null };
  await tx.syncState.upsert({ where: { shelterId }, create: { shelterId, ...data }, update: data });
  await tx.shelter.update({ where: { id: shelterId }, data: { refreshedAt: now } });
}

/** Never fails itself: a sync that cannot say why it ended shows as cut off. */
export async function noteFailure({ id, slug }: Shelter, startedAt: Date, error: unknown): Promise<void> {
  const failure =
    (isProblem(error) ? error : databaseOutage(error))?.message ??
    'Something went wrong on the server. Its log has more.';
  await db()
    .syncState.updateMany({ where: { shelterId: id, startedAt }, data: { endedAt: new Date(), failure } })
    .catch((cause: unknown) => logError('sync.failure_not_stored', cause, { shelter: slug }));
}
