import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { databaseUrl } from '@/lib/db/database-url';
import { uniqueSlug } from '@/lib/db/testing/unique-slug';
import { runHomeward } from '../cli/run-homeward';

const folder = mkdtempSync(join(tmpdir(), 'homeward-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const homeward = async (args, TZ = 'UTC') =>
  (await runHomeward(args, { DATABASE_URL: databaseUrl(), TZ })).stdout;
const rows = async (slug, query, TZ) =>
  JSON.parse(await homeward(['query', query, '--shelter', slug, '--json'], TZ)).rows;

// A's intake is in the hour that Chicago's clocks skipped. B's is still 31 January there. Both leave on dates with no time.
const STAYS = `Animal ID,Animal Type,Intake Date,Intake Type,Outcome Date,Outcome Type
A,Dog,2021-03-14T02:30:00,Stray,2021-03-16T00:00:00-05:00,Adoption
B,Cat,2021-02-01T03:00:00Z,Stray,2021-02-01T00:00:00-05:00,Transfer
,Cat,2021-02-02T10:00:00,Stray,,
`;

test.each(['Pacific/Kiritimati', 'America/Los_Angeles'])(
  "the server's time zone changes nothing: %s",
  async (zone) => {
    const slug = uniqueSlug();
    await homeward(['import', file('stays.csv', STAYS), '--shelter', slug], zone);
    expect(await rows(slug, 'measure=intakes,outcomes&by=day,hour', zone)).toMatchObject([
      { day: '2021-01-31', hour: 21, intakes: 1 },
      { day: '2021-02-01', hour: null, outcomes: 1 },
      { day: '2021-03-14', hour: 2, intakes: 1 },
      { day: '2021-03-16', hour: null, outcomes: 1 },
    ]);
  },
);

test('an import says what it did, a bad file changes nothing, and an undo takes it back', async () => {
  const shelter = ['--shelter', uniqueSlug()];
  const good = file('any-name.gz', gzipSync(STAYS));
  const said = await homeward(['import', good, ...shelter]);
  expect(said).toMatch(
    /Rows read +3\n +accepted +2\n +rejected +1\n +No animal ID +1\n +Records +4\n +new +4\n/,
  );
  expect(said).toContain(`/s/${shelter[1]}`);

  const other = file('other.csv', STAYS.replace('A,Dog', 'C,Dog'));
  const cut = file('cut.csv', `${STAYS}D,"Do`);
  await expect(homeward(['import', other, cut, ...shelter])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/cut\.csv.*line 5/),
  });
  expect(await homeward(['query', 'measure=intakes&by=animal_type', ...shelter])).toBe(
    'animal_type  intakes\nDog                1\nCat                1\n',
  );

  await homeward(['undo', ...shelter]);
  expect(await rows(shelter[1], 'measure=intakes')).toEqual([{ intakes: null }]);
}, 180_000);
