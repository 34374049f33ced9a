import fc from 'fast-check';
import { expect, test } from 'vitest';
import { intake, outcome, recordFile } from '@/lib/domain/testing/records';
import type { SeriesChoice } from '@/lib/series/choices';
import type { SeriesPlan } from '@/lib/series/plan';
import type { Series } from '@/lib/series/series';
import { file, written } from '@/lib/series/testing';
import { listAudit } from '../audit';
import { db } from '../client';
import { commitImport, planImport } from '../imports/import';
import { undoImport } from '../imports/undo';
import { createShelter, requireShelter, type Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { uniqueSlug } from '../testing/unique-slug';
import { storeFiles } from '../uploads/parts';
import { beginUpload, requireUpload, saveChoices } from '../uploads/uploads';
import { commitSeriesImport, planSeriesImport, readSeriesInputs } from './import-series';
import { loadSeries } from './load-series';
import { importSeriesUpload, previewSeriesUpload } from './review';
import { loadSampleSeries } from './sample';

const RAIN = 'date,Rain (mm)\n2024-06-01,0.1\n2024-06-02,1e-7';
const ONE_STAY = [recordFile([intake('A', '2021-01-01'), outcome('A', '2021-01-04')])];
const BY_TEST = { actor: 'test', origin: 'cli' } as const;

function newShelter(): Promise<Shelter> {
  return createShelter({ slug: uniqueSlug() });
}

async function plan(shelter: Shelter, text: string, series: SeriesChoice[] = []): Promise<SeriesPlan> {
  return planSeriesImport(shelter, await readSeriesInputs(shelter, [file('a.csv', text)], {}), { series });
}

async function add({ slug }: Shelter, text: string, series?: SeriesChoice[]): Promise<number> {
  const shelter = await requireShelter(slug);
  return commitSeriesImport(shelter, await plan(shelter, text, series), BY_TEST);
}

async function seriesOf({ slug }: Shelter): Promise<Series[]> {
  return loadSeries(await requireShelter(slug));
}

test('a later value wins, a blank erases nothing, and each value joins the date dimension', async () => {
  const [shelter, other] = [await newShelter(), await newShelter()];
  await add(shelter, RAIN);
  await add(shelter, 'date,Rain\n2024-06-01,\n2024-06-02,7\n2024-06-04,-3');
  await add(shelter, 'year,People\n1950,800');
  expect(written(await seriesOf(shelter))).toEqual({
    People: { 1950: 800 },
    'Rain (mm)': { '2024-06-01': 0.1, '2024-06-02': 7, '2024-06-04': -3 },
  });
  expect(await seriesOf(other)).toEqual([]);
  expect(
    await db().$queryRaw`
      SELECT year, day, import_number AS n FROM homeward.fact_series JOIN homeward.dim_date USING (date)
      WHERE shelter_id = ${shelter.id} ORDER BY date`,
  ).toEqual([
    { year: 1950, day: 1, n: 3 },
    { year: 2024, day: 1, n: 1 },
    { year: 2024, day: 2, n: 2 },
    { year: 2024, day: 4, n: 2 },
  ]);
});

test('undoing any import of series equals never having made it', async () => {
  const anyUpload = fc.record({
    name: fc.constantFrom('Rain', 'Rain', 'Snow'),
    unit: fc.constantFrom('mm', 'in'),
    rule: fc.constantFrom('sum', 'max'),
    values: fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(9)), {
      minLength: 1,
      selector: ([day]) => day,
    }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(anyUpload, { minLength: 1, maxLength: 4 }), fc.nat(), async (uploads, pick) => {
      const shelterWith = async (some: typeof uploads): Promise<Shelter> => {
        const shelter = await newShelter();
        for (const { values, ...choice } of some) {
          const rows = values.map(([day, value]) => `2024-06-0${day},${value}`);
          await add(shelter, ['date,Gauge', ...rows].join('\n'), [{ id: 'Gauge', ...choice }]);
        }
        return requireShelter(shelter.slug);
      };
      const shelter = await shelterWith(uploads);
      await undoImport(shelter, (pick % uploads.length) + 1, 'test');
      expect(await seriesOf(shelter)).toEqual(
        await seriesOf(await shelterWith(uploads.toSpliced(pick % uploads.length, 1))),
      );
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('series and records share one numbering and one undo, and leave each other alone', async () => {
  const { shelter } = await commitImport(await planImport(await newShelter(), { files: ONE_STAY }), BY_TEST);
  const overtaken = await planImport(shelter, { files: ONE_STAY });
  expect(await add(shelter, RAIN)).toBe(2);
  await expect(commitImport(overtaken, BY_TEST)).rejects.toMatchObject({ code: 'stale' });
  const after = await requireShelter(shelter.slug);
  expect([after.refreshedAt, (await loadSnapshot(after)).stays.length]).toEqual([shelter.refreshedAt, 1]);

  expect(await undoImport(after, undefined, 'test')).toBe(2);
  expect(await seriesOf(shelter)).toEqual([]);
  await expect(undoImport(after, 2, 'test')).rejects.toMatchObject({ code: 'already_undone' });
  expect((await listAudit(shelter.id)).slice(0, 2).map(({ summary }) => summary)).toEqual([
    'Undid import 2, of the series “Rain”.',
    'Imported the series “Rain”, as import 2.',
  ]);
  expect(await add(shelter, RAIN)).toBe(3);
  await undoImport(after, 1, 'test');
  expect(written(await seriesOf(shelter))).toEqual({
    'Rain (mm)': { '2024-06-01': 0.1, '2024-06-02': 1e-7 },
  });
});

test('a plan with a fault, or one that was overtaken, stores nothing', async () => {
  const shelter = await newShelter();
  const clash = await plan(shelter, `${RAIN}\n2024-06-01,5`);
  await expect(commitSeriesImport(shelter, clash, BY_TEST)).rejects.toMatchObject({ code: 'unclear_series' });
  const byMonth = await plan(shelter, 'month,Rain\n2024-06,3');
  await add(shelter, RAIN);
  await expect(commitSeriesImport(shelter, byMonth, BY_TEST)).rejects.toMatchObject({ code: 'stale' });
  expect(await db().stagedImport.count({ where: { shelterId: shelter.id } })).toBe(1);
});

test('an upload imports once, with its choices, and never over a series that its preview did not show', async () => {
  const { slug } = await newShelter();
  await add(await requireShelter(slug), 'date,Snow\n2024-06-01,9');
  const shelter = await requireShelter(slug);
  const { name, bytes } = file('rain.csv', RAIN);
  const { id } = await beginUpload(shelter, [{ name, size: bytes.length, lastModified: 1 }], 'series');
  const upload = await requireUpload(shelter, id);
  await storeFiles(upload, [bytes]);
  const { fingerprint } = await previewSeriesUpload(shelter, upload);

  await saveChoices(upload, { series: { series: [{ id: 'Rain', name: 'Snow' }] } });
  await expect(importSeriesUpload(shelter, id, fingerprint, 'test')).rejects.toMatchObject({ code: 'stale' });
  await saveChoices(upload, { series: { series: [{ id: 'Rain', name: 'Drizzle' }] } });
  const twice = [1, 2].map(() => importSeriesUpload(shelter, id, fingerprint, 'test'));
  expect(await Promise.all(twice)).toEqual([2, 2]);
  expect((await seriesOf(shelter)).map(({ key }) => key)).toEqual(['drizzle', 'snow']);
  expect(await db().uploadPart.count({ where: { uploadId: id } })).toBe(0);
});

test('a synthetic shelter gets its own series once, labelled so, and takes no others', async () => {
  const empty = await createShelter({ slug: uniqueSlug(), synthetic: true });
  const { shelter } = await commitImport(
    await planImport(empty, { files: ONE_STAY, synthetic: true }),
    BY_TEST,
  );
  await loadSampleSeries(shelter);
  await loadSampleSeries(await requireShelter(shelter.slug));
  expect(
    (await seriesOf(shelter)).map(({ key, grain, rule, synthetic }) => [key, grain, rule, synthetic]),
  ).toEqual([
    ['synthetic_fee_waived_days', 'day', 'sum', true],
    ['synthetic_residents', 'year', 'last', true],
    ['synthetic_temperature', 'day', 'mean', true],
  ]);
  expect(await db().stagedImport.count({ where: { shelterId: shelter.id } })).toBe(2);
  await expect(add(shelter, RAIN)).rejects.toMatchObject({ code: 'sample_shelter' });
});
