import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { tableFromRows } from '@/lib/domain/columns';
import { RECORD_SHAPE } from '@/lib/domain/records';
import { comparable, intake, outcome, recordFile } from '@/lib/domain/testing/records';
import { listAudit } from '../audit';
import { db } from '../client';
import { commitImport, planImport, type ImportPlan } from '../imports/import';
import { listImports } from '../imports/staging';
import { createShelter, requireShelter, type Shelter } from '../shelters';
import { encodeStays, loadSnapshot, storeSnapshot } from '../snapshots';
import { readStays } from '../star/read-stays';
import { importRows } from '../imports/testing';
import { switchToFreshDatabase } from '../testing/databases';
import { uniqueSlug } from '../testing/unique-slug';
import { checkShelter } from './check-shelter';
import { rebuildShelter } from './rebuild';

let shelter: Shelter;

// Its faults lock tables and take days out of the shared calendar.
beforeAll(switchToFreshDatabase);

beforeEach(async () => {
  shelter = await importRows(await createShelter({ slug: uniqueSlug() }), [
    intake('A', '1987-01-01', 'Stray', { name: 'Rex' }),
    outcome('A', '1987-01-05', 'Transfer', { subtype: 'Partner' }),
    intake('B', '1987-01-02'),
  ]);
});

const failed = async () =>
  Object.fromEntries(
    (await checkShelter(shelter.slug)).flatMap(({ name, failures }) =>
      failures.length ? [[name, failures]] : [],
    ),
  );
const run = (sql: string) => db().$executeRawUnsafe(sql.replace(/\bHERE/, `shelter_id = ${shelter.id}`));

describe('inside an import', () => {
  const plan = () =>
    planImport(shelter, {
      files: [recordFile([intake('C', '1987-03-01'), outcome('C', '1987-03-04'), intake('D', '1987-03-02')])],
    });
  const state = async () => [
    await requireShelter(shelter.slug),
    await listImports(shelter.id),
    await listAudit(shelter.id),
    comparable(await readStays(db(), shelter.id)),
    await db().snapshot.findUnique({ where: { shelterId: shelter.id } }),
  ];
  const added = ({ revision }: ImportPlan) => revision.added.stays;

  test.each<[string, (plan: ImportPlan) => unknown]>([
    [
      '“Unique keys” failed. Animal IDs with a second key: 1.',
      ({ after }) => (after.stays.texts.animalId.codes[3] = after.stays.texts.animalId.codes[0]),
    ],
    [
      '“No orphans” failed. Stays from an import that is missing or undone: 1.',
      ({ revision }) => (revision.added.origins.intake.importNumber[0] = 9),
    ],
    [
      '“Allowed values” failed. “Dragon” is not a value of animal_type.',
      (plan) => (added(plan).texts.animal_type.values[1] = 'Dragon'),
    ],
    [
      '“Allowed values” failed. Stays with negative days: 1.',
      (plan) => (added(plan).numbers.outcomeAt[0] -= 4 * 1440),
    ],
    [
      '“Files to staging” failed. Rows of records.csv in import 2: 4 read, but 3 staged or rejected.',
      ({ report }) => report.files[0].rowsRead++,
    ],
    [
      '“Files to staging” failed. Rows of records.csv in import 2: 3 read, but 0 staged or rejected.',
      ({ batch }) => (batch.records = tableFromRows(RECORD_SHAPE, [])),
    ],
    [
      '“Staging to stays” failed. Current intake records: 2 in staging, but 1 in stays.',
      (plan) => (added(plan).texts.intake.codes[0] = 0),
    ],
    [
      '“Star schema to snapshot” failed. Nights: 3 in fact_stay, but 4 in the snapshot.',
      ({ after }) => (after.stays.numbers.outcomeAt[2] += 1440),
    ],
    [
      '“Star schema to snapshot” failed. Stays: 3 in fact_stay, but 4 in the snapshot.',
      ({ revision }) => (revision.removedKeys = Int32Array.of(1)),
    ],
  ])('%s Nothing is stored', async (message, spoil) => {
    const before = await state();
    const spoiled = await plan();
    spoil(spoiled);
    await expect(commitImport(spoiled, { actor: 'test', origin: 'cli' })).rejects.toMatchObject({
      code: 'data_test_failed',
      message: expect.stringContaining(message),
    });
    expect(await state()).toEqual(before);
    expect(await failed()).toEqual({});
  });

  test('a row that the database loses rolls it back', async () => {
    const before = await state();
    const landing = commitImport(await plan(), {
      actor: 'test',
      origin: 'cli',
      // Rolled back with the import.
      alongside: async (tx) => {
        await tx.$executeRawUnsafe(
          `CREATE FUNCTION homeward.lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'`,
        );
        await tx.$executeRawUnsafe(
          `CREATE TRIGGER lose BEFORE INSERT ON homeward.fact_stay FOR EACH ROW WHEN (NEW.days = 3) EXECUTE FUNCTION homeward.lose()`,
        );
      },
    });
    await expect(landing).rejects.toThrow(
      '“Stays to star schema” failed. Nights: 3 from staging, but 0 in fact_stay.',
    );
    expect(await state()).toEqual(before);
  });
});

describe('on demand', () => {
  test.each([
    [
      'Unique keys',
      'dim_animal: 2 animals, but 1 current versions.',
      `UPDATE homeward.dim_animal SET valid_to = '1988-01-01' WHERE HERE AND animal_id = 'A'`,
    ],
    [
      'Unique keys',
      'Labels that a dimension holds twice: 1.',
      'INSERT INTO homeward.dim_intake_type SELECT shelter_id, 9, label, category FROM homeward.dim_intake_type WHERE HERE',
    ],
    [
      'No orphans',
      'Stays whose animal is not in dim_animal: 1.',
      `DELETE FROM homeward.dim_animal WHERE HERE AND animal_id = 'A'`,
    ],
    [
      'No orphans',
      'Rows of dim_animal that no stay uses: 1.',
      'DELETE FROM homeward.fact_stay WHERE HERE AND days = 4',
    ],
    [
      'No orphans',
      'Stays whose label is not in its dimension: 1.',
      'DELETE FROM homeward.dim_outcome_subtype WHERE HERE',
    ],
    [
      'No orphans',
      'Days missing from dim_date: 1.',
      `DELETE FROM homeward.dim_date WHERE date = '1987-01-05'`,
    ],
    [
      'Allowed values',
      '“eaten” is not a value of outcome.',
      `UPDATE homeward.dim_outcome_type SET category = 'eaten' WHERE HERE`,
    ],
    [
      'Allowed values',
      'Stays whose records do not fit their status: 1.',
      `UPDATE homeward.fact_stay SET status = 'in_care' WHERE HERE`,
    ],
    [
      'Stays to star schema',
      '1 stay differs between staging and the star schema.',
      `UPDATE homeward.dim_animal SET name = 'Max' WHERE HERE AND name = 'Rex'`,
    ],
  ])('%s finds “%s”, and a rebuild mends it', async (name, failure, damage) => {
    await run(damage);
    expect((await failed())[name]).toContain(failure);
    await rebuildShelter(shelter.slug, 'test');
    expect(await failed()).toEqual({});
  });

  test('a snapshot with one wrong value is found', async () => {
    const stays = structuredClone((await loadSnapshot(shelter)).stays);
    stays.numbers.returned[0] = 1;
    await storeSnapshot(db(), shelter, await encodeStays(stays));
    expect(await failed()).toEqual({
      'Star schema to snapshot': ['1 stay differs between the star schema and the snapshot.'],
    });
  });
});
