import { readFile, writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { MAIN_PAGES } from '../components/shell/pages';
import { expectAccessible } from './support/accessibility';
import { publish, signInAsOwner, strangerPage } from './support/accounts';
import { homeward } from './support/cli';

const HEADER = 'Animal ID,Animal Name,Animal Type,Intake Date,Intake Type,Outcome Date,Outcome Type\n';

test('a finding leads to its rows, and a correction to the animal’s history and the log', async ({
  page,
  browser,
}, info) => {
  const load = async (name: string, rows: string[]): Promise<void> => {
    await writeFile(info.outputPath(name), HEADER + rows.join('\n'));
    await homeward('import', info.outputPath(name), '--shelter', 'trusted');
  };
  const twice = 'A2,Tom,Cat,2024-01-03,Stray,2024-01-09,Code 9';
  await load('first.csv', [
    'A1,Rex,Dog,2024-01-02,Stray,2024-01-05,Adoption',
    twice,
    twice,
    ',Nobody,Cat,2024-01-03,Stray,,',
  ]);
  await load('second.csv', ['A1,Max,Dog,2024-01-02,Stray,2024-01-05,Adoption']);
  expect(await homeward('check', '--shelter', 'trusted')).toMatch(/^trusted\n( {2}passed .+\n){7}$/);

  await signInAsOwner(page);
  await page.goto('/s/trusted/quality');
  await expect(page.getByRole('region', { name: 'Rejected rows' })).toContainText('1 of 5 rows (20.0%)');
  await expect(page.getByRole('region', { name: 'Unclassified outcome labels' })).toContainText(
    '“Code 9” (1)',
  );
  await expectAccessible(page);
  await page
    .getByRole('region', { name: 'Repeated records' })
    .getByRole('link', { name: 'See the rows' })
    .click();
  await expect(page.getByText('Line 3 of first.csv, in import 1')).toHaveCount(2);
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('1,first.csv,3,main,A2,outcome,');

  await page.goto('/s/trusted/animals/timeline?id=A1');
  await expect(page.getByRole('listitem').filter({ hasText: 'Until import 2 corrected' })).toContainText(
    'Rex',
  );
  await expectAccessible(page);

  await publish(page, 'trusted', 'rows');
  await page.goto('/s/trusted/log');
  await expect(page.getByText('Imported second.csv as import 2')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('navigation', { name: 'Topics' }).getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByText('Imported second.csv')).toBeHidden();
  await expect(page.getByText('Changed who can read the figures from members only to anyone.')).toBeVisible();

  const stranger = await strangerPage(browser);
  await stranger.goto('/s/trusted/quality/repeats');
  await expect(stranger.getByText('Line 3 of a file, in import 1')).toHaveCount(2);
  expect(await stranger.content()).not.toContain('first.csv');
  await stranger.goto('/s/trusted/quality/rejected');
  await expect(stranger).toHaveURL(/sign-in/);
});

test('the lineage has every chart that the pages draw, and leads to it', async ({ page }) => {
  const drawn: string[] = [];
  for (const { path } of MAIN_PAGES.filter(
    ({ filtered, right, path }) => filtered && right === 'figures' && path !== '/explore',
  )) {
    await page.goto(`/s/sample${path}`);
    drawn.push(...(await page.locator('h2[id$="-question"]').allInnerTexts()));
  }
  await page.goto('/s/sample/lineage');
  const charts = page.locator('a[href*="step=chart"] > :first-child');
  expect((await charts.allInnerTexts()).toSorted()).toEqual(drawn.toSorted());
  await expectAccessible(page);

  await page.setViewportSize({ width: 375, height: 800 });
  await page.getByRole('link', { name: 'Which breeds come in most?' }).click();
  await expect(charts).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await page.getByRole('link', { name: 'Open the chart' }).click();
  await expect(page.getByRole('heading', { name: 'Which breeds come in most?' })).toBeInViewport();
});
