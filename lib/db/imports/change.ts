import { randomUUID } from 'node:crypto';
import { makeSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import { countCurrentRecords, type Evidence } from '@/lib/checks/evidence';
import type { Batch } from '@/lib/domain/history/batch';
import { correctionsOf } from '@/lib/domain/history/corrections';
import type { History } from '@/lib/domain/history/ledger';
import { revise, type Revision } from '@/lib/domain/history/revise';
import { isProblem, Problem } from '@/lib/domain/problem';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import type { Cause } from '@/lib/reports/issue';
import { testChange } from '../checks/test-change';
import { transaction, type Tx } from '../client';
import { noteReportChanges } from '../reports';
import { createShelter, lockShelter, requireShelter, type NewShelter, type Shelter } from '../shelters';
import { encodeStays, keepSnapshot, loadSnapshot, NO_STAYS, storeSnapshot } from '../snapshots';
import { writeStar, type StarRevision } from '../star/write-star';
import { storeCoverage } from '../warehouse/coverage';
import { logChange } from './change-log';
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
  revision: StarRevision;
  /** For the data tests: the imports that it adds, and the touched animals' current records. */
  newBatches: Batch[];
  records: Evidence['records'];
  before: Snapshot;
  after: Snapshot;
}

const TRIES = 8;

/** As if nothing had been imported. */
function emptyStored(shelter: Shelter | NewShelter): Stored {
  const snapshot = makeSnapshot(NO_STAYS, shelter.fiscalYearStart ?? DEFAULT_SETTINGS.fiscalYearStart);
  return { shelter, history: { batches: [], choices: [] }, nextNumber: 1, snapshot };
}

async function loadHistory(shelterId: number): Promise<Pick<Stored, 'history' | 'nextNumber'>> {
  const { batches, nextNumber } = await loadBatches(shelterId);
  return { history: { batches, choices: await loadChoices(shelterId) }, nextNumber };
}

export async function loadStored(shelter: Shelter | NewShelter): Promise<Stored> {
  if (!('id' in shelter)) return emptyStored(shelter);
  return { shelter, ...(await loadHistory(shelter.id)), snapshot: await loadSnapshot(shelter) };
}

export function planChange(
  { shelter, history, snapshot }: Stored,
  next: Partial<History>,
): [Change, Revision] {
  const revision = revise(snapshot.stays, history, { ...history, ...next });
  const { removedKeys, added, stays } = revision;
  const change: Change = {
    shelter,
    revision: { removedKeys, added, stays, corrections: correctionsOf(revision) },
    newBatches: next.batches?.filter((batch) => !history.batches.includes(batch)) ?? [],
    records: countCurrentRecords(revision),
    before: snapshot,
    after: makeSnapshot(stays, snapshot.fiscalYearStart),
  };
  return [change, revision];
}

/** Everything worked out again from staging, trusting nothing that was derived before. */
export async function planFromStaging(shelter: Shelter): Promise<[Change, Revision]> {
  return planChange(emptyStored(shelter), (await loadHistory(shelter.id)).history);
}

export function stale(): Problem {
  return new Problem('stale', "The shelter's data changed meanwhile, so nothing was stored. Try again.", 409);
}

export async function claim(tx: Tx, shelter: Shelter | NewShelter): Promise<Shelter> {
  if (!('id' in shelter)) return createShelter(shelter, tx);
  const locked = await lockShelter(tx, shelter.id);
  if (locked.dataVersion !== shelter.dataVersion) throw stale();
  return locked;
}

/** Writes a change and tests it, in one transaction with `first`. */
export async function writeChange(
  change: Change,
  first: (tx: Tx, shelter: Shelter) => Promise<void>,
): Promise<Shelter> {
  const payload = await encodeStays(change.after.stays);
  const landed = await transaction(async (tx) => {
    const claimed = await claim(tx, change.shelter);
    const { id } = claimed;
    await first(tx, claimed);
    const deleted = await writeStar(tx, id, change.revision);
    const shelter = await tx.shelter.update({ where: { id }, data: { dataVersion: randomUUID() } });
    await storeSnapshot(tx, shelter, payload);
    await storeCoverage(tx, id, change.after);
    await testChange(tx, shelter, change, deleted);
    return shelter;
  });
  keepSnapshot(landed, change.after);
  return landed;
}

/** `record` stores what caused the change, in the same transaction. */
export function landChange(
  change: Change,
  cause: Cause,
  record: (tx: Tx, shelterId: number) => Promise<void>,
): Promise<Shelter> {
  return writeChange(change, async (tx, shelter) => {
    await logChange(tx, shelter, cause, !('id' in change.shelter), () => record(tx, shelter.id));
    await noteReportChanges(tx, shelter, cause, change);
  });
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
