import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { dropOnNewShelter, FUNCTION_MS, importPreviewed, queryRows } from './upload';

/** The figure in docs/vercel.md. The rig fails if an instance outgrows a function's memory. */
const LARGEST_BYTES = 60_000_000;

const HEADER = 'Animal ID,Intake Date,Intake Type,Outcome Date,Outcome Type,Species\n';
const ROW_BYTES = '1000000,2010-01-01,Stray,2010-01-01,Adoption,Dog\n'.length;

/** The hardest kind of file for its size: short rows, each with a new animal and two records. Synthetic. */
function shortRows(count: number): string {
  const day = (number: number): string => new Date(Date.UTC(2010, 0, 1 + number)).toISOString().slice(0, 10);
  const days = Array.from({ length: 5040 }, (_, number) => day(number));
  const rows = Array.from(
    { length: count },
    (_, row) =>
      `${1_000_000 + row},${days[row % 5000]},Stray,${days[(row % 5000) + (row % 37)]},Adoption,Dog\n`,
  );
  return HEADER + rows.join('');
}

test('the largest upload fits a function, and a larger one is refused before it is sent', async ({
  page,
}) => {
  test.setTimeout(3 * FUNCTION_MS);
  const count = Math.floor((LARGEST_BYTES - HEADER.length) / ROW_BYTES);
  const text = shortRows(count);
  const [largest, larger] = ['largest.csv', 'larger.csv.gz'].map((name) => test.info().outputPath(name));
  writeFileSync(largest, text);
  writeFileSync(larger, gzipSync(text + '\n'.repeat(ROW_BYTES), { level: 1 }));

  await dropOnNewShelter(page, 'hosted-largest', [largest]);
  await page.getByRole('button', { name: 'Continue to the preview' }).click({ timeout: FUNCTION_MS });
  await importPreviewed(page, 'hosted-largest');
  expect(await queryRows(page, 'hosted-largest', 'measure=stays')).toEqual([{ stays: count }]);

  const sent: string[] = [];
  page.on('request', (request) => request.url().includes('/parts') && sent.push(request.url()));
  await page.goto('/s/hosted-largest/upload', { waitUntil: 'networkidle' });
  await page.getByLabel('Choose files').setInputFiles(larger);
  await expect(page.getByRole('alert').filter({ hasText: 'homeward import' })).toBeVisible();
  expect(sent).toEqual([]);
});
