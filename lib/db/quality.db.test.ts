import { expect, test } from 'vitest';
import { intake } from '@/lib/domain/testing/records';
import { db } from './client';
import { importRows } from './imports/testing';
import { undoImport } from './imports/undo';
import { countListed, loadListed, loadQuality } from './quality';
import { createShelter, requireShelter } from './shelters';
import { uniqueSlug } from './testing/unique-slug';

const times = (count: number) => Array(count).fill(intake('A', '2021-01-01'));

test('a list reads across its parts, and names files only when asked to', async () => {
  const shelter = await importRows(await createShelter({ slug: uniqueSlug() }), times(10_003));
  expect(await countListed(shelter, 'repeats')).toBe(10_002);
  const read = async (withFileNames) =>
    [...(await loadListed(shelter, 'repeats', { start: 9_999, end: 10_001, withFileNames }))].map(
      ({ file, line }) => `${file}:${line}`,
    );
  expect(await read(true)).toEqual(['records.csv:10001', 'records.csv:10002']);
  expect(await read(false)).toEqual([':10001', ':10002']);
});

test('the report is made once for each version of the data', async () => {
  const shelter = await importRows(await createShelter({ slug: uniqueSlug() }), times(3));
  await Promise.all([loadQuality(shelter), loadQuality(shelter)]);
  await db().cachedPart.updateMany({
    where: { shelterId: shelter.id },
    data: { payload: Buffer.from('"as stored"') },
  });
  expect(await loadQuality(shelter)).toBe('as stored');

  await undoImport(shelter, 1, 'test');
  const undone = await requireShelter(shelter.slug);
  expect(await countListed(undone, 'repeats')).toBe(0);
  // A reader who still holds the old version must not replace the new report.
  await loadQuality(shelter);
  const stored = await db().cachedPart.findMany({ where: { shelterId: shelter.id } });
  expect(stored.map(({ version }) => version.split(' ')[0])).toEqual([undone.dataVersion]);
});
