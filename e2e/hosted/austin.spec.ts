import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import Papa from 'papaparse';
import { realDataPath } from '@/lib/db/testing/real-data';
import { rowsOf, runSqlCell } from '../support/notebooks';
import { dropOnNewShelter, FUNCTION_MS, importPreviewed, queryRows } from './upload';

const SLUG = 'hosted-austin';
const BY_STATUS = 'measure=stays&by=status';

interface Expected {
  checks: { query: string; rows: { stays: number }[] }[];
}

test.skip(!process.env.HOMEWARD_REAL_DATA, 'It needs the real files of HOMEWARD_REAL_DATA.');

test('Austin’s archive is uploaded, exported whole and queried in SQL', async ({ page }) => {
  test.setTimeout(3 * FUNCTION_MS);
  const { checks }: Expected = JSON.parse(
    readFileSync(realDataPath('expected', 'austin-archive.json'), 'utf8'),
  );
  const { rows } = checks.find(({ query }) => query === BY_STATUS)!;
  const stays = rows.reduce((sum, row) => sum + row.stays, 0);

  await test.step('upload', async () => {
    const names = readdirSync(realDataPath('data', 'austin-archive'));
    await dropOnNewShelter(
      page,
      SLUG,
      names.map((name) => realDataPath('data', 'austin-archive', name)),
    );
    await importPreviewed(page, SLUG);
    // Once from each instance.
    for (let turn = 0; turn < 2; turn++)
      expect(new Set(await queryRows(page, SLUG, BY_STATUS))).toEqual(new Set(rows));
  });

  await test.step('export every stay', async () => {
    const answer = await page.request.get(`/s/${SLUG}/animals/download?format=csv`, { timeout: FUNCTION_MS });
    const text = await answer.text();
    expect(text.length).toBeGreaterThan(4_500_000);
    expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toHaveLength(stays);
  });

  await test.step('count them in a SQL cell', async () => {
    const table = await runSqlCell(page, SLUG, 'select count(*)::text as stays from stays');
    expect(await rowsOf(table)).toEqual([[String(stays)]]);
  });
});
