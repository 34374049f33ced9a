import { DEFAULT_SETTINGS, SAMPLE_SLUG } from '@/lib/domain/settings';
import { loadPaths } from '@/lib/files/load-paths';
import { readFiles } from '@/lib/ingest/read-files';
import { packagePath } from '@/lib/package-root';
import { wasSampleDeleted } from './accounts/deployment';
import { retryIfOvertaken } from './imports/change';
import { commitImport, planImport, type ImportPlan } from './imports/import';
import { listHistory } from './imports/staging';
import { loadSampleSeries } from './series/sample';
import { findShelter, type NewShelter } from './shelters';

const SAMPLE: NewShelter = {
  slug: SAMPLE_SLUG,
  name: 'Sample Shelter (synthetic)',
  synthetic: true,
  published: true,
  rowsPublished: true,
};

export async function planSample(): Promise<ImportPlan> {
  const inputs = await loadPaths([packagePath('data', 'sample')]);
  const files = await readFiles(inputs, { ...DEFAULT_SETTINGS, now: new Date() });
  return planImport((await findShelter(SAMPLE_SLUG)) ?? SAMPLE, { files, synthetic: true });
}

/** Says whether it loaded the sample. One that was deleted stays deleted. */
export function loadSampleOnFirstStart(): Promise<boolean> {
  return retryIfOvertaken(async () => {
    const found = await findShelter(SAMPLE_SLUG);
    if (!found && (await wasSampleDeleted())) return false;
    const shelter =
      found ?? (await commitImport(await planSample(), { actor: 'First start', origin: 'sample' })).shelter;
    // The series are a second import, which an interrupted start may not have reached. Undone, they stay so.
    if (shelter.synthetic && (await listHistory(shelter.id)).length === 1) await loadSampleSeries(shelter);
    return !found;
  });
}
