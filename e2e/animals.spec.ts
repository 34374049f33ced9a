import { readFile, writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { homeward } from './support/cli';

test('a count leads to as many animals, and on to one animal’s timeline', async ({ page }) => {
  await page.goto('/s/sample?animal_type=Dog');
  await page.getByRole('button', { name: 'Last month' }).click();
  await expect(page.getByRole('button', { name: 'Clear all' })).toBeVisible();
  const link = page.locator('dd a[href*="measure=adoptions"]');
  const count = Number(await link.innerText());
  await link.click();

  await expect(page.getByRole('heading', { name: `${count} adoptions` })).toBeVisible();
  const rows = page.locator('tbody tr');
  await expect(rows).toHaveCount(Math.min(count, 50));
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'CSV' }).click(),
  ]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\r\n')).toHaveLength(count + 1);

  await page.getByRole('button', { name: 'Days' }).click();
  await expect(page.getByRole('columnheader', { name: 'Days' })).toHaveAttribute('aria-sort', 'descending');
  const days = (await rows.locator('td:last-child').allInnerTexts()).map(Number).filter(Number.isFinite);
  expect(days).toEqual(days.toSorted((a, b) => b - a));

  const id = await rows.first().getByRole('link').innerText();
  await page.getByRole('searchbox').fill(id.toLowerCase());
  await expect(rows).toHaveCount(1);
  await page.getByRole('link', { name: id }).click();
  await expect(page.getByText('Outcome: Adoption').first()).toBeVisible();
  await expect(page.getByText(/^Line [\d,]+ of a file, in import 1$/).first()).toBeVisible();
  await expectAccessible(page);
});

test('the long-stay list follows its threshold, and prints whole', async ({ page }) => {
  await page.goto('/s/sample/population');
  await expect(page.getByRole('heading', { name: 'Who is here now?' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: '14', exact: true }).click();
  const sentence = await page.getByText(/had been in care for 14 days or more/).innerText();
  await page.getByRole('link', { name: 'Open the whole list to print' }).click();
  await expect(page.getByRole('heading', { name: 'Long-stay list' })).toBeVisible();
  await expect(page.locator('tbody tr')).toHaveCount(parseInt(sentence));
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('columnheader', { name: 'Next step' })).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('where only figures are published, the long-stay list is a count with no animals', async ({ page }) => {
  const file = test.info().outputPath('stays.csv');
  await writeFile(
    file,
    `Animal ID,Name,Type,Intake Date,Intake Type,Outcome Date,Outcome Type
LS-1,Marmalade,Cat,2024-01-15,Stray,,
LS-2,Pepper,Dog,2024-01-15,Stray,2024-01-16,Adoption
LS-3,Juniper,Dog,2024-02-20,Stray,2024-02-20,Transfer
`,
  );
  await homeward('import', file, '--shelter', 'long-stay-figures', '--publish');
  const response = await page.goto('/s/long-stay-figures/population');
  await expect(
    page.getByText('1 animal had been in care for 30 days or more on Feb 20, 2024.'),
  ).toBeVisible();
  expect(await response?.text()).not.toMatch(/Marmalade|LS-1/);
});
