import { testChange } from '@/lib/db/checks/test-change';
import { transaction } from '@/lib/db/client';
import { planFromStaging } from '@/lib/db/imports/change';
import { loadLineage } from '@/lib/db/lineage';
import { loadQuality } from '@/lib/db/quality';
import { requireShelter } from '@/lib/db/shelters';
import { realDataPath } from '@/lib/db/testing/real-data';
import { runHomeward } from '../../cli/run-homeward';
import { withDatabase } from '../../cli/with-database';
import { type Figure, milliseconds, newDatabase } from '../topic';

const RUNS = 5;

async function timed(
  label: string,
  runs: number,
  work: () => Promise<unknown>,
  target?: number,
): Promise<Figure> {
  const samples: number[] = [];
  while (samples.length < runs) samples.push(await milliseconds(work));
  return { label, unit: 'ms', samples, target };
}

/** On austin-archive in the embedded database. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = newDatabase(scratch);
  await runHomeward(['import', realDataPath('data', 'austin-archive'), '--shelter', 'austin'], settings);
  const check = await timed('homeward check', 1, () =>
    runHomeward(['check', '--shelter', 'austin'], settings),
  );
  Object.assign(process.env, settings);
  return withDatabase(async () => {
    const shelter = await requireShelter('austin');
    const [change] = await planFromStaging(shelter);
    return [
      await timed(
        'Data tests inside its import',
        RUNS,
        () => transaction((tx) => testChange(tx, shelter, change, 0)),
        300,
      ),
      check,
      await timed('Data quality findings, first after a change', 1, () => loadQuality(shelter)),
      await timed('Data quality findings, afterwards', RUNS, () => loadQuality(shelter)),
      await timed('Lineage counts, first after a change', 1, () => loadLineage(shelter, true)),
      await timed('Lineage counts, afterwards', RUNS, () => loadLineage(shelter, true)),
    ];
  });
}
