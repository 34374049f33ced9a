import { expect, test } from 'vitest';
import { timelineOf } from '@/lib/animals/timeline';
import { intake, outcome, recordFile } from '@/lib/domain/testing/records';
import { loadOrigins } from './animals';
import { commitImport, planImport } from './imports/import';
import { createShelter } from './shelters';
import { loadSnapshot } from './snapshots';
import { uniqueSlug } from './testing/unique-slug';

test('each record names its import, file and line, and the file only for those who may see it', async () => {
  const named = (name: string, ...rows) => ({ ...recordFile(rows), name });
  let shelter = await createShelter({ slug: uniqueSlug() });
  for (const files of [
    [
      named('in.csv', intake('B', '2021-01-01'), intake('A', '2021-01-02')),
      named('out.csv', outcome('A', '2021-01-05')),
    ],
    [named('later.csv', intake('A', '2021-02-01'))],
  ]) {
    ({ shelter } = await commitImport(await planImport(shelter, { files }), {
      actor: 'test',
      origin: 'cli',
    }));
  }
  const { stay } = timelineOf(await loadSnapshot(shelter), 'A', 'main')!.stays[0];

  const origins = [
    { stayNumber: 1, kind: 'intake', importNumber: 1, file: 'in.csv', line: 3 },
    { stayNumber: 1, kind: 'outcome', importNumber: 1, file: 'out.csv', line: 2 },
    { stayNumber: 2, kind: 'intake', importNumber: 2, file: 'later.csv', line: 2 },
  ];
  expect(await loadOrigins(shelter.id, stay, true)).toEqual(origins);
  expect(await loadOrigins(shelter.id, stay, false)).toEqual(
    origins.map((origin) => ({ ...origin, file: null })),
  );
  expect(await loadOrigins(shelter.id, { ...stay, animalId: 'B' }, true)).toEqual([]);
});
