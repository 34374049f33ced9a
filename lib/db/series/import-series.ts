import { Problem } from '@/lib/domain/problem';
import type { Reading, SeriesChoices } from '@/lib/series/choices';
import { batchOf, planSeries, reportOf, type SeriesPlan } from '@/lib/series/plan';
import type { InputFile } from '@/lib/ingest/tables/raw-table';
import type { Findings } from '@/lib/series/read/draft';
import { readSeriesFiles } from '@/lib/series/read/read-series';
import { seriesNames } from '@/lib/series/report';
import { recordAudit } from '../audit';
import { db, transaction, type Tx } from '../client';
import { encodeTable } from '../column-codec';
import { claim } from '../imports/change';
import { nextImportNumber, stageImport } from '../imports/staging';
import type { Shelter } from '../shelters';
import { loadSeries } from './load-series';
import { listSeriesImports, rewriteSeries } from './write-series';

export function readSeriesInputs(
  shelter: Shelter,
  inputs: readonly InputFile[],
  reading: Reading,
): Promise<Findings> {
  const { decimal, dateOrder = shelter.dateOrder } = reading;
  return readSeriesFiles(inputs, { timeZone: shelter.timeZone, dateOrder, decimal });
}

export async function planSeriesImport(
  shelter: Shelter,
  findings: Findings,
  choices: SeriesChoices,
): Promise<SeriesPlan> {
  const reports = (await listSeriesImports(db(), shelter.id)).map(({ report }) => report);
  return planSeries(findings, choices, { series: await loadSeries(shelter), reports });
}

interface SeriesCommit {
  actor: string;
  /** Whether these are the sample's own series. */
  synthetic?: boolean;
  /** Runs in the import's transaction. */
  alongside?: (tx: Tx, number: number) => Promise<void>;
}

/** Lands whole or not at all, and gives its number. Fails with the code `stale` if the shelter changed since the plan. */
export async function commitSeriesImport(
  shelter: Shelter,
  plan: SeriesPlan,
  { actor, synthetic = false, alongside }: SeriesCommit,
): Promise<number> {
  if (shelter.synthetic && !synthetic)
    throw new Problem(
      'sample_shelter',
      'The sample shelter is synthetic and takes no series. Use a shelter of your own.',
    );
  const batch = batchOf(plan);
  const series = batch.series.map((facts) => ({ ...facts, synthetic }));
  const payload = await encodeTable(batch.values, { series });
  const report = reportOf(plan);
  return transaction(async (tx) => {
    const { id: shelterId } = await claim(tx, shelter);
    const number = await nextImportNumber(shelterId, tx);
    await alongside?.(tx, number);
    await stageImport(tx, shelterId, { number, origin: 'series', actor, report }, payload);
    const keys = series.map(({ key }) => key);
    await rewriteSeries(tx, shelterId, keys);
    const summary = `Imported the series ${seriesNames(report)}, as import ${number}.`;
    await recordAudit(tx, { shelterId, actor, topic: 'data', summary });
    return number;
  });
}
