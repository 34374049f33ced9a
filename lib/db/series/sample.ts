import { sampleSeriesFiles } from '@/lib/series/sample';
import type { Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { commitSeriesImport, planSeriesImport, readSeriesInputs } from './import-series';
import { loadSeries } from './load-series';

/** Gives the sample shelter its series, unless it has them. `shelter` is as its records' import left it. */
export async function loadSampleSeries(shelter: Shelter): Promise<void> {
  const { span } = await loadSnapshot(shelter);
  if (!span || (await loadSeries(shelter)).length > 0) return;
  const findings = await readSeriesInputs(shelter, sampleSeriesFiles(span), {});
  const plan = await planSeriesImport(shelter, findings, { series: [] });
  await commitSeriesImport(shelter, plan, { actor: 'Homeward', synthetic: true });
}
