import { expect, test } from 'vitest';
import { loadPaths } from '@/lib/files/load-paths';
import { checkShelter } from './checks/check-shelter';
import { importInputs } from './imports/import-inputs';
import { loadQuality } from './quality';
import { requireShelter } from './shelters';
import { realDataPath } from './testing/real-data';
import { uniqueSlug } from './testing/unique-slug';

async function findingsOf(...folders: string[]) {
  const slug = uniqueSlug();
  for (const folder of folders)
    await importInputs(await loadPaths([realDataPath('data', 'austin-2025', folder)]), {
      slug,
      actor: 'test',
    });
  expect((await checkShelter(slug)).flatMap(({ failures }) => failures)).toEqual([]);
  const { findings } = await loadQuality(await requireShelter(slug));
  return Object.fromEntries(findings.map((finding) => [finding.id, finding]));
}

test('a portal download of 22,810 rows holds 12,363 distinct records', async () => {
  expect((await findingsOf('portal-2026-05-16')).repeats.count).toBe(22_810 - 12_363);
});

test('the days column of Austin’s feed averages about 240 where its dates give about 30', async () => {
  const { days, repeats } = await findingsOf('pull-2026-05-29', 'pull-2026-06-19');
  const [inFile, byDates] = days.effect
    .match(/[\d.]+(?= days)/g)!
    .map((mean) => Math.round(Number(mean) / 10) * 10);
  expect([inFile, byDates, repeats.count]).toEqual([240, 30, 0]);
});
