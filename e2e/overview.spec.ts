import { readFile } from 'node:fs/promises';
import { expect, test, type Locator, type Page } from '@playwright/test';
import readExcelFile from 'read-excel-file/node';
import { expectAccessible } from './support/accessibility';

const OVERVIEW = '/s/sample';
const MARKS = '.recharts-rectangle, .recharts-sector';

async function open(page: Page, search = ''): Promise<void> {
  await page.goto(OVERVIEW + search);
  await expect(page.locator('section', { has: page.locator(MARKS) })).toHaveCount(6);
}

async function count(page: Page, query: string, measure: string): Promise<string> {
  const response = await page.request.get(`/api/v1/shelters/sample/query?measure=${measure}&${query}`);
  const { rows }: { rows: Record<string, number>[] } = await response.json();
  return rows[0][measure].toLocaleString('en-US');
}

function headline(page: Page, label: string): Locator {
  return page.locator(`dt:text-is("${label}") + dd`);
}

async function download(page: Page, button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test('the six questions and their answers need no script', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  await page.goto(OVERVIEW);
  await expect(page.locator('section h2 + p')).toHaveText(Array<RegExp>(6).fill(/\d.*\.$/));
  await expect(page.getByText('Synthetic data: no real animals')).toBeVisible();
  await expect(headline(page, 'Intakes')).toHaveText(await count(page, '', 'intakes'));
  await page.close();
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 375],
] as const) {
  test(`is accessible and fits at ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await open(page);
    await page.getByRole('button', { name: 'More filters' }).click();
    await page.locator('#stay-by-year').getByRole('button', { name: 'Table' }).click();
    await page.locator('#in-and-out').getByRole('button', { name: 'How is this counted?' }).click();
    await expect(page.locator('#in-and-out').getByText('The number of intake records.')).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test('filters live in the address, follow the reader, and Back undoes them', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: 'Last month' }).click();
  await page.getByRole('group', { name: 'Animal type' }).getByRole('button', { name: 'Cat' }).click();
  await expect(page).toHaveURL(/from=.*&to=.*&animal_type=Cat$/);
  const search = new URL(page.url()).search;
  await expect(headline(page, 'Outcomes')).toHaveText(await count(page, search.slice(1), 'outcomes'));
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Outcomes' })).toHaveAttribute(
    'href',
    `${OVERVIEW}/outcomes${search}`,
  );

  const chip = page.getByRole('button', { name: 'Remove filter: Animal type: Cat' });
  await chip.click();
  await expect(chip).toBeHidden();
  await page.goBack();
  await expect(chip).toBeVisible();

  await page.getByLabel('Compare with').selectOption('previous');
  await expect(page.getByText(/from \d+ in \w+ \d{4}/).first()).toBeVisible();
});

test('a bar filters the page, by mouse and by keyboard', async ({ page }) => {
  await open(page);
  await page.locator('#stay-by-breed .recharts-rectangle').first().click();
  await expect(page).toHaveURL(/animal_type=\w+&breed=/);
  await expect(page.locator('#stay-by-breed .recharts-rectangle')).toHaveCount(1);

  await open(page);
  await page.locator('#busy-months').getByRole('application').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#busy-months [aria-live]')).toContainText('February');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/month_of_year=2$/);
});

test('switches, search and other dimensions change the views', async ({ page }) => {
  await open(page);
  const byType = page.locator('#stay-by-type');
  await byType.getByRole('button', { name: 'Median' }).click();
  await byType.getByRole('button', { name: 'Bars' }).click();
  await expect(byType.locator('.recharts-rectangle').first()).toBeVisible();
  await expect(page.locator('#stay-by-year h2 + p')).toContainText('at the median');

  await page.getByLabel('Search breeds').fill('no such breed');
  await expect(page.getByText('No breed matches “no such breed”.')).toBeVisible();

  await page.getByRole('button', { name: 'More filters' }).click();
  await page.getByLabel('Filter by').selectOption('sex');
  await page.getByRole('checkbox', { name: 'Female' }).click();
  await expect(headline(page, 'Intakes')).toHaveText(await count(page, 'sex=female', 'intakes'));
});

test('a chart downloads as CSV, xlsx and PNG', async ({ page }) => {
  await open(page);
  const view = page.locator('#adoptions-by-type');
  await view.getByRole('button', { name: 'Download' }).click();
  const dogs = (await count(page, 'animal_type=Dog', 'adoptions')).replace(',', '');

  const csv = await download(page, view.getByRole('button', { name: 'CSV' }));
  expect(csv.name).toMatch(/synthetic.*\.csv$/);
  expect(csv.bytes.toString()).toContain(`\r\nDog,${dogs},`);

  const xlsx = await download(page, view.getByRole('button', { name: 'Excel' }));
  const [{ data }] = await readExcelFile(xlsx.bytes);
  expect(data.find(([type]) => type === 'Dog')?.[1]).toBe(Number(dogs));

  const png = await download(page, view.getByRole('button', { name: 'Picture' }));
  expect(png.bytes.subarray(1, 4).toString()).toBe('PNG');
});

test('a bad value in the address gets a message and a way out', async ({ page }) => {
  await page.goto(`${OVERVIEW}?from=yesterday`);
  await expect(page.getByText('"yesterday" is not a date.')).toBeVisible();
  await page.getByRole('link', { name: 'Start again without filters' }).click();
  await expect(page.locator('section h2')).toHaveCount(6);
});
