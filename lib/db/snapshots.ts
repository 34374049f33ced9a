import { LRUCache } from 'lru-cache';
import { makeSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import { tableFromRows } from '@/lib/domain/columns';
import { STAY_SHAPE, type Stays } from '@/lib/domain/stays';
import { logError } from '@/lib/log/log';
import { Prisma, transaction, type Tx } from './client';
import { decodeTable, encodeTable } from './column-codec';
import { readPayloads } from './read-payload';
import { lockShelter, type Shelter } from './shelters';
import { readStays } from './star/read-stays';

/** Raise it when `STAY_SHAPE` or the encoding changes: older snapshots are then rebuilt from the star schema. */
const FORMAT_VERSION = 2;

/** About 250 bytes each, with the indexes that queries build. A larger shelter is kept alone. */
const MOST_STAYS_IN_MEMORY = 4_000_000;

export const NO_STAYS: Stays = tableFromRows(STAY_SHAPE, []);

interface Cached {
  dataVersion: string;
  fiscalYearStart: number;
  snapshot: Promise<Snapshot>;
}

// On the global object, since Next bundles this module once for each of its layers.
const shared: typeof globalThis & { homewardSnapshots?: LRUCache<number, Cached> } = globalThis;
const cache = (shared.homewardSnapshots ??= new LRUCache({ maxSize: MOST_STAYS_IN_MEMORY }));

export function encodeStays(stays: Stays): Promise<Uint8Array<ArrayBuffer>> {
  return encodeTable(stays);
}

export async function storeSnapshot(
  tx: Tx,
  { id, dataVersion }: Shelter,
  payload: Uint8Array,
): Promise<void> {
  await tx.snapshot.deleteMany({ where: { shelterId: id } });
  await tx.$executeRaw`
    INSERT INTO homeward.snapshot (shelter_id, data_version, format_version, payload)
    VALUES (${id}, ${dataVersion}, ${FORMAT_VERSION}, ${payload})`;
}

async function fetchStays(shelterId: number): Promise<Stays> {
  const [payload] = (
    await readPayloads(Prisma.sql`
    SELECT s.id AS key, c.payload FROM homeward.snapshot c
    JOIN homeward.shelter s ON (s.id, s.data_version) = (c.shelter_id, c.data_version)
    WHERE s.id = ${shelterId} AND c.format_version = ${FORMAT_VERSION}`)
  ).values();
  if (payload) {
    try {
      return (await decodeTable(STAY_SHAPE, payload)).table;
    } catch (error) {
      logError('snapshot.damaged', error);
    }
  }
  return transaction(async (tx) => {
    const shelter = await lockShelter(tx, shelterId);
    const stays = await readStays(tx, shelterId);
    await storeSnapshot(tx, shelter, await encodeStays(stays));
    return stays;
  });
}

/** Saves this process from loading a snapshot that it has just made. */
export function keepSnapshot({ id, dataVersion }: Shelter, snapshot: Snapshot): void {
  const size = Math.min(snapshot.stays.length + 1000, MOST_STAYS_IN_MEMORY);
  cache.set(
    id,
    { dataVersion, fiscalYearStart: snapshot.fiscalYearStart, snapshot: Promise.resolve(snapshot) },
    { size },
  );
}

/** The shelter's figures, at its version or a newer one. A process loads each version once. */
export function loadSnapshot(shelter: Shelter): Promise<Snapshot> {
  const { id, dataVersion, fiscalYearStart } = shelter;
  const cached = cache.get(id);
  if (cached?.dataVersion === dataVersion && cached.fiscalYearStart === fiscalYearStart)
    return cached.snapshot;
  const snapshot = fetchStays(id).then((stays) => makeSnapshot(stays, fiscalYearStart));
  cache.set(id, { dataVersion, fiscalYearStart, snapshot }, { size: 1 });
  const isLatest = (): boolean => cache.peek(id)?.snapshot === snapshot;
  snapshot.then(
    (loaded) => isLatest() && keepSnapshot(shelter, loaded),
    () => isLatest() && cache.delete(id),
  );
  return snapshot;
}
