import { randomUUID } from 'node:crypto';
import { makeSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import type { History } from '@/lib/domain/history/ledger';
import { revise, type Revision } from '@/lib/domain/history/revise';
import { isProblem, Problem } from '@/lib/domain/problem';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import type { Cause } from '@/lib/reports/issue';
import { transaction, type Tx } from '../client';
import { noteReportChanges } from '../reports';
import { createShelter, lockShelter, requireShelter, type NewShelter, type Shelter } from '../shelters';
import { encodeStays, keepSnapshot, loadSnapshot, NO_STAYS, storeSnapshot } from '../snapshots';
import { writeStar } from '../star/write-star';
import { loadChoices } from './label-choices';
import { loadBatches } from './staging';

/**
 * Imports, undos and label changes all go one way: read the shelter's history, work out the change with no
 * transaction open, then land it whole, unless the shelter has moved on meanwhile.
 */

export interface Stored {
  /** A new shelter is made only when its first change lands. */
  shelter: Shelter | NewShelter;
  history: History;
  nextNumber: number;
  snapshot: Snapshot;
}

export interface Change {
  shelter: Shelter | NewShelter;
  revision: Pick<Revision, 'removedKeys' | 'added' | 'stays'>;
  before: Snapshot;
  after: Snapshot;
}

const TRIES = 8;

export async function loadStored(shelter: Shelter | NewShelter): Promise<Stored> {
  if (!('id' in shelter)) {
    const snapshot = makeSnapshot(NO_STAYS, shelter.fiscalYearStart ?? DEFAULT_SETTINGS.fiscalYearStart);
    return { shelter, history: { batches: [], choices: [] }, nextNumber: 1, snapshot };
  }
  const { batches, nextNumber } = await loadBatches(shelter.id);
  const history = { batches, choices: await loadChoices(shelter.id) };
  return { shelter, history, nextNumber, snapshot: await loadSnapshot(shelter) };
}

export function planChange(
  { shelter, history, snapshot }: Stored,
  next: Partial<History>,
): [Change, Revision] {
  const revision = revise(snapshot.stays, history, { ...history, ...next });
  const { removedKeys, added, stays } = revision;
  const after = makeSnapshot(stays, snapshot.fiscalYearStart);
  return [{ shelter, revision: { removedKeys, added, stays }, before: snapshot, after }, revision];
}

function stale(): Problem {
  return new Problem('stale', "The shelter's data changed meanwhile, so nothing was stored. Try again.", 409);
}

async function claim(tx: Tx, shelter: Shelter | NewShelter): Promise<Shelter> {
  if (!('id' in shelter)) return createShelter(shelter, tx);
  const locked = await lockShelter(tx, shelter.id);
  if (locked.dataVersion !== shelter.dataVersion) throw stale();
  return locked;
}

/** `record` stores what caused the change, in the same transaction. */
export async function landChange(
  change: Change,
  cause: Cause,
  record: (tx: Tx, shelterId: number) => Promise<void>,
): Promise<Shelter> {
  const payload = await encodeStays(change.after.stays);
  const landed = await transaction(async (tx) => {
    const { id } = await claim(tx, change.shelter);
    await record(tx, id);
    await writeStar(tx, id, change.revision);
    const shelter = await tx.shelter.update({ where: { id }, data: { dataVersion: randomUUID() } });
    await storeSnapshot(tx, shelter, payload);
    await noteReportChanges(tx, shelter, cause, change);
    return shelter;
  });
  keepSnapshot(landed, change.after);
  return landed;
}

/** For a change that nobody has previewed: when another gets in first, it is simply worked out again. */
export async function retryIfOvertaken<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === TRIES || !isProblem(error) || !['stale', 'slug_taken'].includes(error.code)) throw error;
    }
  }
}

export function changeLatest<T>({ slug }: Shelter, attempt: (stored: Stored) => Promise<T>): Promise<T> {
  return retryIfOvertaken(async () => attempt(await loadStored(await requireShelter(slug))));
}
