import { randomUUID } from 'node:crypto';
import { runDataTests, type TestResult } from '@/lib/checks/data-tests';
import type { Stays } from '@/lib/domain/stays';
import { db, transaction } from '../client';
import { planFromStaging, retryIfOvertaken, stale } from '../imports/change';
import { requireShelter, type Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { readStays } from '../star/read-stays';
import { readStarFacts } from './star-facts';
import { withReports } from './test-change';

/** As stored: under another version than the shelter's, this process has no copy of it. */
async function storedStays(shelter: Shelter): Promise<Stays> {
  return (await loadSnapshot({ ...shelter, dataVersion: randomUUID() })).stays;
}

/** Runs the data tests on all of a shelter, and compares every stay. Imports need not wait for it. */
export function checkShelter(slug: string): Promise<TestResult[]> {
  return retryIfOvertaken(async () => {
    const shelter = await requireShelter(slug);
    const { id, dataVersion } = shelter;
    const [{ newBatches, records, revision }] = await planFromStaging(shelter);
    const [derived, snapshot] = [revision.added.stays, await storedStays(shelter)];
    const stored = await transaction(
      async (tx) => {
        if ((await tx.shelter.count({ where: { id, dataVersion } })) === 0) throw stale();
        return {
          imports: await withReports(tx, id, newBatches),
          readBack: await readStays(tx, id),
          star: await readStarFacts(tx, id, 0, derived),
        };
      },
      { isolationLevel: 'RepeatableRead' },
    );
    return runDataTests({ ...stored, records, derived, snapshot, firstKey: 0, otherStays: 0 });
  });
}

export async function listSlugs(): Promise<string[]> {
  const shelters = await db().shelter.findMany({ select: { slug: true }, orderBy: { slug: 'asc' } });
  return shelters.map(({ slug }) => slug);
}
