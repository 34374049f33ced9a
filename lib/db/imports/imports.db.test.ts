import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runQuery } from '@/lib/analytics/run-query';
import { anyImports } from '@/lib/domain/testing/arbitraries';
import { comparable, intake, outcome, recordFile } from '@/lib/domain/testing/records';
import { db, transaction } from '../client';
import { createShelter, findShelter, requireShelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { readStays } from '../star/read-stays';
import { uniqueSlug } from '../testing/unique-slug';
import { commitImport, planImport } from './import';
import { importInputs } from './import-inputs';
import { listLabels, setLabelChoices } from './labels';
import { listImports, loadRejections } from './staging';
import { undoImport } from './undo';

const BY_TEST = { actor: 'test', origin: 'cli' };
const ONE_STAY = recordFile([intake('A', '2021-01-01'), outcome('A', '2021-01-04', 'Code 9')]);

async function shelterWith(imports) {
  let shelter = await createShelter({ slug: uniqueSlug() });
  for (const request of imports)
    ({ shelter } = await commitImport(await planImport(shelter, request), BY_TEST));
  return shelter;
}

/** From the stored snapshot, not the one kept in memory. */
const storedSnapshot = (shelter) => loadSnapshot({ ...shelter, dataVersion: uniqueSlug() });
const storedStays = async (shelter) => comparable((await storedSnapshot(shelter)).stays);
const csv = (name, text) => ({ name, bytes: Buffer.from(text) });

test('undoing any import equals never having made it, in the snapshot and the star schema', async () => {
  await fc.assert(
    fc.asyncProperty(anyImports, fc.nat(), async (imports, pick) => {
      const shelter = await shelterWith(imports);
      await undoImport(shelter, (pick % imports.length) + 1, 'test');
      const without = await storedStays(await shelterWith(imports.toSpliced(pick % imports.length, 1)));
      expect(await storedStays(shelter)).toEqual(without);
      expect(comparable(await transaction((tx) => readStays(tx, shelter.id)))).toEqual(without);
    }),
    { seed: 3, numRuns: 15 },
  );
});

test('the snapshot agrees with SQL on the star schema', async () => {
  await fc.assert(
    fc.asyncProperty(anyImports, async (imports) => {
      const shelter = await shelterWith(imports);
      const bySql = await db().$queryRaw`
        SELECT a.animal_type, d.year, count(*)::integer AS stays, avg(s.days)::float AS mean,
               percentile_cont(0.9) WITHIN GROUP (ORDER BY s.days) AS p90
        FROM homeward.fact_stay s
        JOIN homeward.dim_animal a ON (a.shelter_id, a.animal_key, a.version) = (s.shelter_id, s.animal_key, s.animal_version)
        JOIN homeward.dim_outcome_type o ON (o.shelter_id, o.key) = (s.shelter_id, s.outcome_type_key)
        JOIN homeward.dim_date d ON d.date = s.outcome_at::date
        WHERE s.shelter_id = ${shelter.id} AND s.status = 'complete' AND o.category <> 'dead_on_arrival'
        GROUP BY 1, 2 ORDER BY array_position(ARRAY['Dog', 'Cat', 'Other'], a.animal_type)`;
      const answer = runQuery(await storedSnapshot(shelter), {
        measures: ['completed_stays', 'avg_days', 'p90_days'],
        by: ['animal_type', 'year'],
      });
      expect(
        answer.map(({ keys, figures: f }) => ({
          ...keys,
          stays: f.completed_stays.value,
          mean: f.avg_days.value,
          p90: f.p90_days.value,
        })),
      ).toEqual(
        bySql.map((row) => ({ ...row, mean: expect.closeTo(row.mean, 9), p90: expect.closeTo(row.p90, 9) })),
      );
    }),
    { seed: 4, numRuns: 15 },
  );
});

test('an import that fails in its transaction leaves nothing, not even its new shelter', async () => {
  const slug = uniqueSlug();
  const plan = await planImport({ slug }, { files: [ONE_STAY] });
  plan.revision.added.stays.texts.status.codes.fill(0);
  await expect(commitImport(plan, BY_TEST)).rejects.toThrow(/null/i);
  expect(await findShelter(slug)).toBeNull();
});

test('of two commits of one plan, one lands', async () => {
  const shelter = await shelterWith([]);
  const plan = await planImport(shelter, { files: [ONE_STAY] });
  const results = await Promise.allSettled([commitImport(plan, BY_TEST), commitImport(plan, BY_TEST)]);
  expect(results.map((result) => result.reason?.code ?? 'landed').sort()).toEqual(['landed', 'stale']);
  expect(await listImports(shelter.id)).toHaveLength(1);
});

test('imports that race to make one shelter all land', async () => {
  const slug = uniqueSlug();
  const file = (id) => csv('in.csv', `Animal ID,Intake Date,Intake Type\n${id},2021-01-02,Stray\n`);
  await Promise.all(['A', 'B', 'C'].map((id) => importInputs([file(id)], { slug, actor: 'test' })));
  expect((await storedStays(await requireShelter(slug))).map((stay) => stay.animalId)).toEqual([
    'A',
    'B',
    'C',
  ]);
});

test('a dry run reports the same and stores nothing; rejections are kept', async () => {
  const order = { slug: uniqueSlug(), actor: 'test' };
  const files = [
    csv(
      'in.csv',
      'Animal ID,Intake Date,Intake Type\nA,2021-01-02,Stray\nB,2021-01-03,Stray\n,2021-01-04,Stray\n',
    ),
  ];
  const dry = await importInputs(files, { ...order, dryRun: true });
  expect(await findShelter(order.slug)).toBeNull();
  const { report, stored } = await importInputs(files, order);
  expect(report).toEqual(dry.report);
  expect(report).toMatchObject({
    rowsRead: 3,
    accepted: 2,
    rejectedFor: { no_animal_id: 1 },
    stays: { in_care: 2 },
  });
  expect(await loadRejections(stored.shelter.id, 1)).toEqual([
    { file: 'in.csv', line: 4, column: 'Animal ID', value: '', reason: 'no_animal_id' },
  ]);
});

test('the zone cannot change under an import that depended on it', async () => {
  const order = { slug: uniqueSlug(), actor: 'test' };
  const files = [csv('in.csv', 'Animal ID,Intake Date,Intake Type\nA,2021-01-02T03:30:00Z,Stray\n')];
  await importInputs(files, order);
  await expect(importInputs(files, { ...order, timeZone: 'Europe/Paris' })).rejects.toThrow(
    /time zone was used to read import 1/,
  );
});

test('a chosen category re-derives the stays', async () => {
  const shelter = await shelterWith([{ files: [ONE_STAY] }]);
  await setLabelChoices(
    shelter,
    [{ kind: 'outcome', label: 'CODE_9', subtype: null, category: 'movement' }],
    'test',
  );
  expect(await storedStays(shelter)).toMatchObject([{ status: 'in_care', outcome: '' }]);
  expect(await listLabels(shelter)).toContainEqual({
    kind: 'outcome',
    label: 'Code 9',
    subtype: '',
    category: 'movement',
    chosen: true,
    records: 1,
  });
});

test.each([{ payload: Buffer.from('damaged') }, { formatVersion: 0 }])(
  'a snapshot is rebuilt from the star schema',
  async (data) => {
    const shelter = await shelterWith([{ files: [ONE_STAY] }]);
    const before = await storedStays(shelter);
    await db().snapshot.update({ where: { shelterId: shelter.id }, data });
    expect(await storedStays(shelter)).toEqual(before);
    expect(before).toHaveLength(1);
  },
);

test('a category chosen in a preview is undone with its import, and one chosen apart stays', async () => {
  const choose = (category) => [{ kind: 'outcome', label: 'Code 9', subtype: null, category }];
  const later = { files: [recordFile([outcome('B', '2022-01-04', 'Code 9')])], labelChoices: choose('died') };
  const shelter = await shelterWith([{ files: [ONE_STAY] }, later, later]);
  const outcomes = async () => (await storedStays(shelter)).map((stay) => stay.outcome);
  await undoImport(shelter, 3, 'test');
  expect(await outcomes()).toEqual(['died', 'died']);
  await undoImport(shelter, 2, 'test');
  expect(await outcomes()).toEqual(['unclassified']);

  const other = await shelterWith([{ files: [ONE_STAY] }, later]);
  await setLabelChoices(other, choose('adoption'), 'test');
  await undoImport(other, 2, 'test');
  expect(await storedStays(other)).toMatchObject([{ outcome: 'adoption' }]);
});

test('undo says why it cannot', async () => {
  const shelter = await shelterWith([{ files: [ONE_STAY] }]);
  await expect(undoImport(shelter, 2, 'test')).rejects.toMatchObject({ code: 'not_found' });
  expect(await undoImport(shelter, undefined, 'test')).toBe(1);
  await expect(undoImport(shelter, 1, 'test')).rejects.toMatchObject({ code: 'already_undone' });
  await expect(undoImport(shelter, undefined, 'test')).rejects.toMatchObject({ code: 'nothing_to_undo' });
});
