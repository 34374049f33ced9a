import { DEFAULT_SETTINGS, SAMPLE_SLUG } from '@/lib/domain/settings';
import { loadPaths } from '@/lib/files/load-paths';
import { readFiles } from '@/lib/ingest/read-files';
import { packagePath } from '@/lib/package-root';
import { wasSampleDeleted } from './accounts/deployment';
import { retryIfOvertaken } from './imports/change';
import { commitImport, planImport, type ImportPlan } from './imports/import';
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
    if ((await findShelter(SAMPLE_SLUG)) || (await wasSampleDeleted())) return false;
    await commitImport(await planSample(), { actor: 'First start', origin: 'sample' });
    return true;
  });
}
