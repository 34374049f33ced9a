import { runDataTests } from '@/lib/checks/data-tests';
import type { Evidence } from '@/lib/checks/evidence';
import type { Batch } from '@/lib/domain/history/batch';
import type { ImportReport } from '@/lib/domain/history/report';
import { Problem } from '@/lib/domain/problem';
import type { Tx } from '../client';
import type { Change } from '../imports/change';
import type { Shelter } from '../shelters';
import { readStarFacts } from './star-facts';

/** Each batch beside what its import reported of its files. */
export async function withReports(
  tx: Tx,
  shelterId: number,
  batches: readonly Batch[],
): Promise<Evidence['imports']> {
  const staged = await tx.stagedImport.findMany({
    where: { shelterId, number: { in: batches.map(({ number }) => number) } },
    select: { number: true, report: true },
  });
  const reports = new Map(staged.map(({ number, report }) => [number, report]));
  return batches.map((batch) => ({ batch, report: reports.get(batch.number) as unknown as ImportReport }));
}

/**
 * Tests what a change has just written, in its transaction, and throws to roll it back. `deleted` is the number of
 * old stays that it took out of the fact table.
 */
export async function testChange(
  tx: Tx,
  { id, slug }: Shelter,
  { revision, newBatches, records, before, after }: Change,
  deleted: number,
): Promise<void> {
  const derived = revision.added.stays;
  // The touched animals are given new keys, above all others.
  const firstKey = derived.numbers.animalKey.at(0) ?? 2 ** 31 - 1;
  const failed = runDataTests({
    imports: await withReports(tx, id, newBatches),
    records,
    derived,
    star: await readStarFacts(tx, id, firstKey, derived),
    snapshot: after.stays,
    firstKey,
    otherStays: before.stays.length - deleted,
  }).filter(({ failures }) => failures.length > 0);
  if (failed.length === 0) return;
  const causes = failed.map(({ name, failures }) => `“${name}” failed. ${failures[0]}`).join(' ');
  throw new Problem(
    'data_test_failed',
    `Nothing was stored, because the data tests did not pass. ${causes} The cause is in Homeward or its database, not in your files. ` +
      `Have its owner run “homeward check --shelter ${slug}”.`,
    500,
  );
}
