import { beforeAll, expect, test } from 'vitest';
import { runQuery } from '@/lib/analytics/run-query';
import { DERIVATION } from '@/lib/domain/derivation';
import { intake, outcome } from '@/lib/domain/testing/records';
import { listAudit } from '../audit';
import { db } from '../client';
import { changeLatest, planChange, writeChange } from '../imports/change';
import { importRows } from '../imports/testing';
import { issueReport, loadIssues, reportVersion } from '../reports';
import { createShelter, requireShelter, type Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { switchToFreshDatabase } from '../testing/databases';
import { uniqueSlug } from '../testing/unique-slug';
import { expectViewsToAgree } from '../testing/views';
import { checkShelter } from './check-shelter';
import { rebuildOutdated } from './rebuild';

beforeAll(switchToFreshDatabase);

const [FEBRUARY, MARCH] = ['2024-02', '2024-03'].map((period) => ({ kind: 'matrix', period }) as const);

/** As a version left it that took Reclaimed for an adoption, and kept no coverage. */
async function olderShelter(): Promise<Shelter> {
  const shelter = await createShelter({ slug: uniqueSlug() });
  const { id: shelterId } = shelter;
  await importRows(shelter, [
    intake('1', '2024-02-01'),
    outcome('1', '2024-02-01', 'Adoption'),
    intake('2', '2024-03-31'),
    outcome('2', '2024-03-31', 'Reclaimed'),
  ]);
  const choices = [{ kind: 'outcome', label: 'Reclaimed', subtype: null, category: 'adoption' }] as const;
  await changeLatest(shelter, (stored) => writeChange(planChange(stored, { choices })[0], async () => {}));
  await db().shelterCoverage.delete({ where: { shelterId } });
  return db().shelter.update({ where: { id: shelterId }, data: { derivation: DERIVATION - 1 } });
}

async function adoptions({ slug }: Shelter): Promise<number | null> {
  const snapshot = await loadSnapshot(await requireShelter(slug));
  return runQuery(snapshot, { measures: ['adoptions'] })[0].figures.adoptions.value;
}

async function rebuilds({ id }: Shelter): Promise<number> {
  return (await listAudit(id)).filter(({ actor }) => actor === 'Homeward').length;
}

test('an older derivation is rebuilt once, logged, and noted on the reports that it moves', async () => {
  const shelter = await olderShelter();
  for (const name of [FEBRUARY, MARCH]) await issueReport(shelter, name, reportVersion(shelter), 'Director');
  expect(await adoptions(shelter)).toBe(2);

  await Promise.all([rebuildOutdated(), rebuildOutdated()]);
  await rebuildOutdated();

  expect(await adoptions(shelter)).toBe(1);
  expect(await rebuilds(shelter)).toBe(1);
  expect((await checkShelter(shelter.slug)).flatMap(({ failures }) => failures)).toEqual([]);
  await expectViewsToAgree(await requireShelter(shelter.slug));
  expect((await loadIssues(shelter.id, FEBRUARY, true))[0].changes).toEqual([]);
  const [{ changes }] = await loadIssues(shelter.id, MARCH, true);
  expect(changes).toMatchObject([{ cause: { kind: 'rebuild' } }]);
  expect(changes[0].moved).toContainEqual(['Live outcomes – Adoption: dogs and cats', '1', '0']);
});

test('shelters of this derivation, and empty ones, are not rebuilt', async () => {
  const current = await importRows(await createShelter({ slug: uniqueSlug() }), [intake('1', '2024-02-01')]);
  const empty = await createShelter({ slug: uniqueSlug() });
  await db().shelter.update({ where: { id: empty.id }, data: { derivation: 0 } });
  await rebuildOutdated();
  expect(await requireShelter(current.slug)).toEqual(current);
  expect(await requireShelter(empty.slug)).toEqual(empty);
});

test('a shelter that cannot be rebuilt keeps its figures and its version, and stops no other', async () => {
  const [damaged, whole] = [await olderShelter(), await olderShelter()];
  await db().$executeRawUnsafe(
    `ALTER TABLE homeward.shelter_coverage ADD CONSTRAINT refused CHECK (shelter_id <> ${damaged.id})`,
  );
  await rebuildOutdated();
  expect(await requireShelter(damaged.slug)).toEqual(damaged);
  expect([await adoptions(damaged), await rebuilds(damaged), await adoptions(whole)]).toEqual([2, 0, 1]);
});
