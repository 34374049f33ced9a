import { expect, test } from 'vitest';
import { intake, outcome } from '@/lib/domain/testing/records';
import { lineageOf, pathThrough } from '@/lib/lineage/graph';
import { LINEAGE_TABLES } from '@/lib/lineage/tables';
import { db } from './client';
import { importRows } from './imports/testing';
import { loadLineage } from './lineage';
import { createShelter } from './shelters';
import { uniqueSlug } from './testing/unique-slug';

test('every fact and dimension in the database is declared', async () => {
  const stored = await db().$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'homeward' AND tablename ~ '^(fact|dim)_'`;
  const declared = Object.entries(LINEAGE_TABLES).filter(([, { layer }]) => layer === 'star');
  expect(declared.map(([name]) => name).sort()).toEqual(stored.map(({ name }) => name).sort());
});

test('a chart traces back to its files, with the counts of each step', async () => {
  const empty = await createShelter({ slug: uniqueSlug() });
  expect(await loadLineage(empty, true)).toMatchObject({ sources: [], charts: [], rows: { fact_stay: 0 } });

  const rows = [
    intake('A', '2021-01-01'),
    outcome('A', '2021-01-05'),
    intake('A', '2021-01-07'),
    intake('B', '2021-01-02'),
  ];
  const shelter = await importRows(empty, rows);
  const steps = lineageOf(await loadLineage(shelter, true));
  expect(new Set(steps.map(({ id }) => id)).size).toBe(steps.length);
  expect(
    Object.fromEntries(pathThrough(steps, 'chart-adoptions-by-type').map(({ id, count }) => [id, count])),
  ).toEqual({
    'source-main': '4 rows',
    staged_import: '1 row',
    import_undo: '0 rows',
    label_choice: '0 rows',
    fact_stay: '3 rows',
    dim_animal: '2 rows',
    dim_intake_type: '1 row',
    dim_outcome_type: '1 row',
    dim_outcome_subtype: '0 rows',
    snapshot: '3 rows',
    'measure-adoptions': 'From 1 adoption',
    'measure-adoption_rate': 'From 1 outcome',
    'chart-adoptions-by-type': '1 adoption',
  });
  expect(steps[0].description).toContain('records.csv');
  expect(JSON.stringify(await loadLineage(shelter, false))).not.toContain('records.csv');
});
