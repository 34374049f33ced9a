import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { databaseUrl } from '@/lib/db/database-url';
import { uniqueSlug } from '@/lib/db/testing/unique-slug';
import { runHomeward } from './run-homeward';

const folder = mkdtempSync(join(tmpdir(), 'homeward-text-'));
afterAll(() => rmSync(folder, { recursive: true }));

const LINE = `=1+1 <b>"x"</b>'); SELECT 1; --`;
const TEXT = `${LINE}\u001b[31m\u009b\u202e\r\nFORGED`;

function file(name, rows) {
  writeFileSync(join(folder, name), Papa.unparse(rows));
  return join(folder, name);
}

/** Gives all that a command printed, once it is known that none of it would act on a terminal. */
async function homeward(...args) {
  const {
    stdout,
    stderr,
    code = 0,
  } = await runHomeward(args, { DATABASE_URL: databaseUrl() }).catch((error) => error);
  const printed = stdout + stderr;
  expect(printed.replaceAll('\n', ''), args[0]).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(printed, args[0]).not.toMatch(/^FORGED/m);
  return code === 0 ? printed : `Failed: ${printed}`;
}

test('markup, SQL, formulas and escapes come out of the commands as text', { timeout: 120_000 }, async () => {
  const shelter = ['--shelter', uniqueSlug()];
  const row = (text, day) => [text, text, 'Dog', text, text, day, text, '2024-02-01', text, text];
  const stays = file('stays\u202e.csv', [
    [
      'Animal ID',
      'Name',
      'Animal Type',
      'Breed',
      'Color',
      'Intake Date',
      'Intake Type',
      'Outcome Date',
      'Outcome Type',
      TEXT,
    ],
    ...[TEXT, '__proto__', 'constructor', 'a', 'b', 'c'].map((text) => row(text, '2024-01-15')),
    row('rejected', TEXT),
  ]);
  const rain = file('rain.csv', [
    ['Date', TEXT],
    ['2024-01-14', '1'],
    ['2024-01-15', '2'],
  ]);

  expect(await homeward('import', stays, ...shelter, '--source', TEXT)).toMatch(
    /SELECT 1[^]*Stored as import 1/,
  );
  expect(await homeward('series', 'add', rain, ...shelter)).toMatch(/SELECT 1[^]*Stored as import 2/);
  const figures = await homeward('query', 'measure=intakes&by=breed,source', ...shelter);
  for (const breed of [LINE, '__proto__', 'constructor']) expect(figures).toContain(`\n${breed}`);
  await homeward('token', 'add', `${LINE}\u202e`, ...shelter);
  expect(await homeward('token', 'list', ...shelter)).toContain(LINE);
  expect(await homeward('check', ...shelter)).not.toMatch(/^Failed/);

  await homeward('table', join(folder, 'table.csv'), '--per', 'stay', ...shelter);
  const cells = ['table.csv', 'table.dictionary.csv'].flatMap((name) =>
    Papa.parse(readFileSync(join(folder, name), 'utf8'), { delimiter: ',' }).data.flat(),
  );
  expect(cells.filter((cell) => cell.startsWith(`'${LINE}`))).not.toEqual([]);
  expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
});
