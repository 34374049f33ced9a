import { readFile, writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { signInAsOwner, strangerPage } from './support/accounts';
import { homeward } from './support/cli';

/** One dog a day, adopted on the day it came. */
async function importDays(name: string, days: string[]): Promise<void> {
  const path = test.info().outputPath(name);
  const rows = days.map((day) => `D${day},Dog,${day},Stray,${day},Adoption`);
  await writeFile(
    path,
    ['Animal ID,Animal Type,Intake Date,Intake Type,Outcome Date,Outcome Type', ...rows].join('\n'),
  );
  await homeward('import', path, '--shelter', 'reporting', '--publish');
}

test('a report is read, issued, and then changed by a late file', async ({ page, browser }) => {
  await importDays('first.csv', ['2023-02-20', '2023-03-10', '2024-03-05', '2024-03-06', '2024-04-15']);
  await signInAsOwner(page);
  await page.goto('/s/reporting/reports');
  await expect(page.getByRole('heading', { name: 'Board report, March 2024' })).toBeVisible();
  await expect(page.getByText('adoption rose by 1 (100.0%), to 2 from 1 in March 2023')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Shelter Animals Count matrix' }).click();
  await expect(
    page.getByText('0 at the beginning + 2 live intakes − 2 outcomes = 0 at the end.'),
  ).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Total outcomes,0,0,2,0,0,0,2');
  await page.getByRole('button', { name: 'Mark as issued' }).click();
  await expect(page.getByText('Every figure is as it was issued.')).toBeVisible();

  await importDays('late.csv', ['2024-03-20']);
  await page.reload();
  await expect(page.getByRole('row', { name: 'Total outcomes: dogs and cats 2 3' })).toBeVisible();
  await expect(page.locator('summary', { hasText: 'Import 2 (late.csv)' })).toBeVisible();
  await expectAccessible(page);

  const stranger = await strangerPage(browser);
  await stranger.goto(page.url());
  await expect(stranger.locator('summary', { hasText: 'Import 2' })).toBeVisible();
  expect(await stranger.content()).not.toMatch(/late\.csv|Test Owner/);

  await page
    .getByRole('row', { name: /^Adoption/ })
    .getByRole('link')
    .last()
    .click();
  await expect(page.getByRole('link', { name: /^D2024-03/ })).toHaveCount(3);
  await expectAccessible(page);
});
