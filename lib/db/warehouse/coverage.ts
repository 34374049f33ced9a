/** Coverage is worked out in one place, with the snapshot, and stored for the views to read. */
import type { Snapshot } from '@/lib/analytics/snapshot';
import { coverageSpans } from '@/lib/warehouse/base-data';
import type { Tx } from '../client';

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
