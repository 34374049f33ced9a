import fc from 'fast-check';
import { expect, test } from 'vitest';
import { intake, outcome, recordFile } from '@/lib/domain/testing/records';
import { anyShelterFiles } from '@/lib/warehouse/testing';
import { commitImport, planImport } from '../imports/import';
import { undoImport } from '../imports/undo';
import { requireShelter } from '../shelters';
import { uniqueSlug } from '../testing/unique-slug';
import { expectViewsToAgree, viewsOf } from '../testing/views';

async function shelterWith(files, fiscalYearStart = 10) {
  const plan = await planImport({ slug: uniqueSlug(), fiscalYearStart }, { files });
  return (await commitImport(plan, { actor: 'test', origin: 'cli' })).shelter;
}

const CAT = { animalType: 'Cat' };
const SMALL = recordFile([
  intake('A', '2021-01-01'),
  outcome('A', '2021-01-04'),
  intake('B', '2021-01-02', 'Stray', CAT),
  outcome('B', '2021-01-02', 'Adoption', CAT),
  outcome('C', '2021-01-03', 'Transfer'),
  intake('D', '2021-01-03'),
  intake('E', '2021-01-05'),
]);

test('the views give the query function’s figures', async () => {
  await fc.assert(
    fc.asyncProperty(anyShelterFiles, fc.constantFrom(1, 7, 10), async (files, fiscalYearStart) =>
      expectViewsToAgree(await shelterWith(files, fiscalYearStart)),
    ),
    { seed: 5, numRuns: 8, endOnFailure: true },
  );
});

test('a day outside the window has no count in care, and an animal that never came in counts from its start', async () => {
  const rows = await viewsOf(await shelterWith([SMALL]))(
    `SELECT day, in_care, intakes, outcomes FROM daily_population WHERE animal_type = 'Dog' ORDER BY day`,
  );
  expect(rows.map(({ day, in_care, intakes, outcomes }) => [day, in_care, intakes, outcomes])).toEqual([
    ['2021-01-01', null, 1, null],
    ['2021-01-02', 2, 0, 0],
    ['2021-01-03', 2, 1, 1],
    ['2021-01-04', 1, 0, 1],
    ['2021-01-05', null, 1, null],
  ]);
});

test('where two sources overlap, the later one gives the count in care', async () => {
  const later = recordFile(
    [
      intake('A', '2021-01-04'),
      intake('B', '2021-01-04'),
      outcome('B', '2021-01-04'),
      intake('C', '2021-01-04'),
      intake('D', '2021-01-04'),
      intake('E', '2021-01-06'),
      outcome('A', '2021-01-06'),
    ],
    'later',
  );
  const shelter = await shelterWith([SMALL, later]);
  const rows = await viewsOf(shelter)(
    `SELECT in_care FROM daily_population WHERE animal_type = 'Dog' ORDER BY day`,
  );
  expect(rows.map(({ in_care }) => in_care)).toEqual([null, 2, 2, 3, 3, 3]);
  await expectViewsToAgree(shelter);
});

test('shares add up, and only whole months are ranked', async () => {
  const stays = ['01-01', '01-20', '02-10', '03-05', '03-06', '03-07', '04-02'].map((day, n) => [
    intake(`A${n}`, `2021-${day}`, 'Stray', n < 2 ? CAT : {}),
    outcome(`A${n}`, `2021-${day}`, n < 5 ? 'Adoption' : 'Code 9', n < 2 ? CAT : {}),
  ]);
  const select = viewsOf(await shelterWith([recordFile(stays)]));
  expect(
    await select('SELECT share_of_adoptions AS share FROM mart_adoptions_by_type ORDER BY animal_type'),
  ).toEqual([{ share: 0.4 }, { share: 0.6 }]);
  const ranks = await select(
    'SELECT * FROM mart_intakes_by_month WHERE month_of_year <= 5 ORDER BY month_of_year',
  );
  expect(ranks.map((row) => [row.intakes, row.busiest_rank, row.slowest_rank])).toEqual([
    [2, 2, 2],
    [1, 3, 1],
    [3, 1, 3],
    [1, null, null],
    [null, null, null],
  ]);
  expect(await select('SELECT live FROM outcome_types ORDER BY outcome')).toEqual([
    { live: true },
    { live: null },
  ]);
});

test('coverage goes with an undo', async () => {
  const shelter = await shelterWith([SMALL]);
  await expectViewsToAgree(shelter);
  await undoImport(shelter, 1, 'test');
  expect(await viewsOf(await requireShelter(shelter.slug))('SELECT * FROM daily_population')).toEqual([]);
});
