/** Coverage is worked out in one place, with the snapshot, and stored for the views to read. */
import type { Snapshot } from '@/lib/analytics/snapshot';
import { coverageSpans } from '@/lib/warehouse/base-data';
import { db, transaction, type Tx } from '../client';
import { lockShelter } from '../shelters';
import { loadSnapshot } from '../snapshots';

/** Call it in the transaction that changes the stays. */
export async function storeCoverage(
  tx: Tx,
  shelterId: number,
  { coverage, extent }: Snapshot,
): Promise<void> {
  const data = {
    firstDay: extent?.from ?? null,
    lastDay: extent?.to ?? null,
    spans: coverageSpans(coverage),
  };
  await tx.shelterCoverage.upsert({ where: { shelterId }, create: { shelterId, ...data }, update: data });
}

/** For shelters whose last import was by a Homeward that stored none. */
export async function storeMissingCoverage(): Promise<void> {
  const shelters = await db().shelter.findMany({
    where: { shelterCoverages: { none: {} }, imports: { some: {} } },
  });
  for (const shelter of shelters) {
    const snapshot = await loadSnapshot(shelter);
    await transaction(async (tx) => {
      const { dataVersion } = await lockShelter(tx, shelter.id);
      if (dataVersion === shelter.dataVersion) await storeCoverage(tx, shelter.id, snapshot);
    });
  }
}
