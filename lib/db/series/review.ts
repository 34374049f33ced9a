/** From an upload's parts to the preview and the import of its series. */
import { createHash } from 'node:crypto';
import { Problem } from '@/lib/domain/problem';
import type { SeriesPlan } from '@/lib/series/plan';
import type { Shelter } from '../shelters';
import { assembleFiles } from '../uploads/parts';
import { importOnce } from '../uploads/review';
import { closeUpload, type Upload } from '../uploads/uploads';
import { reuse } from '../uploads/work-cache';
import { commitSeriesImport, planSeriesImport, readSeriesInputs } from './import-series';

/**
 * The fingerprint changes with the data, the reading and the stored series that would be written over. It leaves
 * out names, units and rules, since a field is saved by the very click on Import that follows it.
 */
export async function previewSeriesUpload(
  shelter: Shelter,
  upload: Upload,
): Promise<{ plan: SeriesPlan; fingerprint: string }> {
  const choices = upload.choices.series;
  const readKey = JSON.stringify([shelter.timeZone, choices.dateOrder ?? shelter.dateOrder, choices.decimal]);
  const findings = await reuse(upload.id, 'read', readKey, async () =>
    readSeriesInputs(shelter, await assembleFiles(upload), choices),
  );
  const plan = await planSeriesImport(shelter, findings, choices);
  const targets = plan.taken.map(({ draft, stored }) => [draft.id, stored?.key]);
  const planKey = JSON.stringify([readKey, shelter.dataVersion, targets]);
  return { plan, fingerprint: createHash('sha256').update(planKey).digest('hex') };
}

/** Imports what was previewed, or fails with the code `stale`. */
export function importSeriesUpload(
  shelter: Shelter,
  id: string,
  fingerprint: string,
  actor: string,
): Promise<number> {
  return importOnce(shelter, id, 'series', async (upload) => {
    const preview = await previewSeriesUpload(shelter, upload);
    if (preview.fingerprint !== fingerprint)
      throw new Problem('stale', 'The data changed since the preview. Preview again.', 409);
    return commitSeriesImport(shelter, preview.plan, {
      actor,
      alongside: (tx, importNumber) => closeUpload(tx, id, { importNumber }),
    });
  });
}
