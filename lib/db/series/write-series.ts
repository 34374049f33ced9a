import { randomUUID } from 'node:crypto';
import { hull } from '@/lib/domain/coverage';
import { foldBatch, VALUE_SHAPE, type FoldedSeries } from '@/lib/series/batch';
import type { SeriesReport } from '@/lib/series/report';
import { periodSpan, type SeriesFacts } from '@/lib/series/series';
import type { Tx } from '../client';
import { decodeTable } from '../column-codec';
import type { Shelter } from '../shelters';
import { insertDates } from '../star/write-star';

/** Bounds the memory of a statement, here and in the embedded database. */
const ROWS_A_STATEMENT = 10_000;

/** The imports of series that are not undone, earliest first. */
export async function listSeriesImports(
  tx: Tx,
  shelterId: number,
): Promise<{ number: number; report: SeriesReport }[]> {
  const staged = await tx.stagedImport.findMany({
    where: { shelterId, origin: 'series', undo: null },
    select: { number: true, report: true },
    orderBy: { number: 'asc' },
  });
  return staged.map(({ number, report }) => ({ number, report: report as unknown as SeriesReport }));
}

async function foldImports(tx: Tx, shelterId: number, keys: readonly string[]): Promise<FoldedSeries[]> {
  const folded = new Map<string, FoldedSeries>();
  for (const { number, report } of await listSeriesImports(tx, shelterId)) {
    if (!report.series.some(({ key }) => keys.includes(key))) continue;
    const { payload } = await tx.stagedImport.findUniqueOrThrow({
      where: { shelterId_number: { shelterId, number } },
      select: { payload: true },
    });
    const { table, note } = await decodeTable(VALUE_SHAPE, payload);
    foldBatch(folded, { series: note('series') as SeriesFacts[], values: table }, number, keys);
  }
  return [...folded.values()];
}

async function insertValues(tx: Tx, shelterId: number, { facts, values }: FoldedSeries): Promise<void> {
  const all = [...values].map(([period, entry]) => ({ day: periodSpan(facts.grain, period).from, ...entry }));
  for (let start = 0; start < all.length; start += ROWS_A_STATEMENT) {
    const rows = all.slice(start, start + ROWS_A_STATEMENT);
    const [days, numbers, imports] = (['day', 'value', 'importNumber'] as const).map(
      (name) => `{${rows.map((row) => row[name]).join()}}`,
    );
    await tx.$executeRaw`
      INSERT INTO homeward.fact_series (shelter_id, series_key, date, value, import_number)
      SELECT ${shelterId}::integer, ${facts.key}::text, date 'epoch' + unnest(${days}::text::integer[]),
             unnest(${numbers}::text::float8[]), unnest(${imports}::text::integer[])`;
  }
}

/**
 * Derives some series afresh from the imports that stand, and gives the shelter a new version.
 * An import and an undo both end here, which is why an undo is exact. The shelter must be locked.
 */
export async function rewriteSeries(tx: Tx, shelterId: number, keys: readonly string[]): Promise<Shelter> {
  const folded = await foldImports(tx, shelterId, keys);
  await tx.series.deleteMany({ where: { shelterId, key: { in: [...keys] } } });
  await tx.series.createMany({ data: folded.map(({ facts }) => ({ shelterId, ...facts })) });
  for (const series of folded) await insertValues(tx, shelterId, series);
  const span = hull(
    folded.flatMap(({ facts, values }) => {
      const periods = Int32Array.from(values.keys()).sort();
      return [periods[0], periods[periods.length - 1]].map((period) => periodSpan(facts.grain, period));
    }),
  );
  if (span) await insertDates(tx, span);

  const dataVersion = randomUUID();
  // The stays are as they were, so their snapshot holds for the new version too.
  await tx.snapshot.updateMany({ where: { shelterId }, data: { dataVersion } });
  return tx.shelter.update({ where: { id: shelterId }, data: { dataVersion } });
}
