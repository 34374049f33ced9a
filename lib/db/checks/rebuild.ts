/** Replaces all that is derived from a shelter's imports with what they give today. */
import { DERIVATION } from '@/lib/domain/derivation';
import { logError } from '@/lib/log/log';
import { recordAudit } from '../audit';
import { db } from '../client';
import { planFromStaging, retryIfOvertaken, writeChange } from '../imports/change';
import { listIssuedReports, noteReportChanges } from '../reports';
import { requireShelter, type Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { clearStar } from '../star/write-star';

const REBUILT = 'Rebuilt the star schema and the snapshot from the imports';

async function rebuild(shelter: Shelter, actor: string, summary: string): Promise<void> {
  const { id } = shelter;
  // Only issued reports need the old figures, which may be damaged and are as large as the new.
  const before = (await listIssuedReports(id)).length > 0 ? await loadSnapshot(shelter) : null;
  const [change] = await planFromStaging(shelter);
  await writeChange(change, async (tx, locked) => {
    await clearStar(tx, id);
    await tx.shelter.update({ where: { id }, data: { derivation: DERIVATION } });
    await recordAudit(tx, { shelterId: id, actor, topic: 'data', summary });
    if (before) await noteReportChanges(tx, locked, { kind: 'rebuild' }, { before, after: change.after });
  });
}

export function rebuildShelter(slug: string, actor: string): Promise<void> {
  return retryIfOvertaken(async () => rebuild(await requireShelter(slug), actor, `${REBUILT}.`));
}

/** An import works out only the animals that it touches, so two derivations must not meet in one shelter. */
export async function rebuildOutdated(): Promise<void> {
  const outdated = { derivation: { not: DERIVATION } };
  await db().shelter.updateMany({
    where: { ...outdated, imports: { none: {} } },
    data: { derivation: DERIVATION },
  });
  for (const { id, slug } of await db().shelter.findMany({ where: outdated })) {
    try {
      await retryIfOvertaken(async () => {
        // Another process may have opened the database too.
        const shelter = await db().shelter.findFirst({ where: { id, ...outdated } });
        if (shelter) await rebuild(shelter, 'Homeward', `${REBUILT}, by this version’s rules and labels.`);
      });
    } catch (error) {
      // One damaged shelter must not stop the others, or a restore. The next opening tries again.
      logError('rebuild.failed', error, { shelter: slug });
    }
  }
}
