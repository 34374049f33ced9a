import { beforeAll, expect, it } from 'vitest';
import { loadSampleOnFirstStart } from '@/lib/db/sample';
import { loadSeries } from '@/lib/db/series/load-series';
import { requireShelter } from '@/lib/db/shelters';
import { loadSnapshot } from '@/lib/db/snapshots';
import { switchToFreshDatabase } from '@/lib/db/testing/databases';
import { viewContext } from '@/lib/views/context';
import { chartViews } from './chart-views';
import { cellRunner } from './testing';
import { TOUR } from './tour';

beforeAll(switchToFreshDatabase);

it('draws every chart and answers every query, and the two that it says agree do', async () => {
  await loadSampleOnFirstStart();
  const shelter = await requireShelter('sample');
  const snapshot = await loadSnapshot(shelter);
  const views = chartViews(
    viewContext(snapshot, shelter.headlineRate, new URLSearchParams()),
    TOUR.cells,
    await loadSeries(shelter),
  );
  expect(Object.values(views).map(({ missing }) => missing)).toEqual(Array(5).fill(undefined));

  const run = await cellRunner(snapshot);
  const results = new Map(
    TOUR.cells.flatMap((cell) => (cell.kind === 'sql' ? [[cell.id, run(cell.sql)]] : [])),
  );
  for (const { rows, capped } of results.values()) expect([rows.length > 1, capped]).toEqual([true, false]);

  const drawn = views['days-by-type'].data.rows.map(({ label, cells: [mean, median] }) => [
    label,
    Number(mean.value?.toFixed(1)),
    median.value,
  ]);
  const queried = results.get('days-in-sql')?.rows.map(([type, ...days]) => [type, ...days.map(Number)]);
  expect(queried?.toSorted()).toEqual(drawn.toSorted());
});

it('quotes no figure', () => {
  expect(TOUR.cells.filter((cell) => cell.kind === 'note' && /\d/.test(cell.text))).toEqual([]);
});
