import { expect, test } from 'vitest';
import { timelineOf } from '@/lib/animals/timeline';
import { versionsOf } from '@/lib/animals/versions';
import { intake, outcome, recordFile } from '@/lib/domain/testing/records';
import { loadOrigins, loadVersions } from './animals';
import { commitImport, planImport } from './imports/import';
import { importRows } from './imports/testing';
import { undoImport } from './imports/undo';
import { createShelter, requireShelter } from './shelters';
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

test('an animal keeps the descriptions of earlier visits and of corrected records, until an undo', async () => {
  const shelter = await createShelter({ slug: uniqueSlug() });
  const first = (more) =>
    intake('A', '2021-01-02', 'Stray', { name: 'Rex', breed: 'Pug', neutered: 'no', ...more });
  const versions = async () => {
    const { stay } = timelineOf(await loadSnapshot(await requireShelter(shelter.slug)), 'A', 'main')!
      .stays[0];
    return versionsOf(await loadVersions(shelter.id, stay), 'UTC').map((each) =>
      Object.values(each).join(' | '),
    );
  };
  await importRows(shelter, [first({})]);
  expect(await versions()).toEqual([]);

  await importRows(shelter, [first({ breed: 'Boxer' })]);
  await importRows(shelter, [
    intake('A', '2022-03-04', 'Stray', { name: 'Max', breed: 'Boxer', neutered: 'yes' }),
  ]);
  const current = 'Max | Boxer | Spayed or neutered | Since Mar 4, 2022 | Current';
  expect(await versions()).toEqual([
    current,
    'Rex | Boxer | Intact | Jan 2, 2021 to Mar 4, 2022 | Until a later visit',
    expect.stringMatching(
      /^Rex \| Pug \| Intact \| On file from .+ to .+ \| Until import 2 corrected the record of Jan 2, 2021$/,
    ),
  ]);

  await undoImport(shelter, 2, 'test');
  expect(await versions()).toEqual([
    current,
    'Rex | Pug | Intact | Jan 2, 2021 to Mar 4, 2022 | Until a later visit',
  ]);
});
