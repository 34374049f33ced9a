import { readFile } from 'node:fs/promises';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { FIRST_QUESTIONS } from '@/lib/explore/first-questions';
import { expectAccessible } from './support/accessibility';

const EXPLORE = '/s/sample/explore';

function answer(page: Page): Locator {
  return page.locator('section#answer');
}

function viewButton(page: Page, name: string): Locator {
  return page.getByRole('group', { name: 'View' }).getByRole('button', { name, exact: true });
}

async function figure(page: Page, query: string): Promise<string> {
  const response = await page.request.get(`/api/v1/shelters/sample/query?${query}`);
  const { rows }: { rows: Record<string, number>[] } = await response.json();
  return Object.values(rows[0])[0].toLocaleString('en-US');
}

async function tableOf(view: Locator): Promise<string[]> {
  await view.getByRole('button', { name: 'Table', exact: true }).click();
  await expect(view.getByRole('table')).toBeVisible();
  return view.getByRole('table').locator('tbody tr').allInnerTexts();
}

test('a question is built from menus, lives in the address, and leads to its animals', async ({ page }) => {
  await page.goto(EXPLORE);
  await expectAccessible(page);
  await page.getByLabel('Show', { exact: true }).selectOption({ label: 'Adoptions' });
  await expect(answer(page)).toContainText(
    `The number of adoptions is ${await figure(page, 'measure=adoptions')}.`,
  );

  await page.getByLabel('Split by').selectOption({ label: 'Year' });
  await page.getByLabel('And by').selectOption({ label: 'Animal type' });
  await expect(answer(page).getByRole('heading')).toHaveText('Adoptions by year and animal type');
  await expect(viewButton(page, 'Stacked')).toHaveAttribute('aria-pressed', 'true');
  await viewButton(page, 'Pivot table').click();
  await expect(page).toHaveURL(/view=pivot/);
  await expect(answer(page).getByRole('table')).toBeVisible();
  await page.goBack();
  await expect(answer(page).locator('.recharts-rectangle').first()).toBeVisible();
  await page.goForward();
  await page.reload();

  const dogs = await figure(page, 'measure=adoptions&animal_type=Dog');
  await answer(page)
    .getByRole('row', { name: /^All/ })
    .getByRole('link', { name: dogs, exact: true })
    .click();
  await expect(page).toHaveURL(/\/animals\?.*animal_type=Dog/);
  await expect(page.getByRole('main')).toContainText(dogs);
});

test('the rest is counted afresh, and what would mislead is refused with its reason', async ({ page }) => {
  await page.goto(`${EXPLORE}?measure=median_days&by=animal_type`);
  await page.getByLabel('One group against the rest').selectOption('Dog');
  const others = await figure(
    page,
    'measure=median_days&animal_type=Cat&animal_type=Bird&animal_type=Livestock&animal_type=Other',
  );
  await expect(answer(page)).toContainText(`against ${others} days for all others`);

  await viewButton(page, 'Pie').click({ force: true });
  await expect(page.getByText('These figures are not parts that add up to a whole.')).toBeVisible();
  await page.getByLabel('Show', { exact: true }).selectOption({ label: 'Animals in care' });
  await page.getByLabel('Split by').selectOption({ label: 'Hour' });
  await expect(answer(page)).toContainText('counted at the close of a day, so not by hour');
  expect((await page.request.get('/api/v1/shelters/sample/query?measure=in_care&by=hour')).status()).toBe(
    422,
  );
});

test('a chart of the overview and one of a report open with the same figures', async ({ page }) => {
  for (const [path, id] of [
    ['?animal_type=Cat&stat=median', 'stay-by-year'],
    ['/reports?period=2024-06', 'monthly-flow'],
  ]) {
    await page.goto(`/s/sample${path}`);
    const figures = await tableOf(page.locator(`#${id}`));
    await page.locator(`#${id}`).getByRole('link', { name: 'Explore' }).click();
    expect(await tableOf(answer(page))).toEqual(figures);
  }
});

test('a series is laid over a chart, plotted against and divided by', async ({ page }) => {
  await page.goto(`${EXPLORE}?measure=intakes&by=month`);
  await page.getByLabel('Context series').selectOption('synthetic_temperature');
  await expect(answer(page).locator('[data-overlay]')).toBeVisible();
  await expect(answer(page)).toContainText('on the right axis');
  await page.getByLabel('Use of the series').selectOption({ label: 'Plot against it' });
  await expect(answer(page)).toContainText(/Over \d+ whole months.*correlation/);
  await expect(page).toHaveTitle(/^Explore/);
  await expectAccessible(page);
  await page.getByLabel('Context series').selectOption('synthetic_residents');
  await page.getByLabel('Use of the series').selectOption({ label: 'Divide by it' });
  await expect(answer(page).getByRole('heading')).toHaveText(/^Intakes per 1,000 .* by month$/);
});

test('two units get an axis each, and both are in the downloads', async ({ page }) => {
  await page.goto(`${EXPLORE}?measure=intakes,median_days&by=breed`);
  await expect(answer(page).getByRole('application')).toHaveCount(2);
  await answer(page).getByRole('button', { name: 'Download' }).click();
  const save = async (name: string): Promise<Buffer> => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      answer(page).getByRole('button', { name }).click(),
    ]);
    return readFile(await file.path());
  };
  expect((await save('CSV')).toString()).toMatch(/Breed,Intakes,.*Median stay[^]*\r\nAll others,/);
  const drawn = await answer(page).locator('.chart-box').first().boundingBox();
  // The height of a PNG, at two pixels to the point.
  expect((await save('Picture')).readUInt32BE(20)).toBeGreaterThan(4 * (drawn?.height ?? Infinity));
});

for (const [colorScheme, width, questions] of [
  ['light', 1280, FIRST_QUESTIONS.slice(0, 4)],
  ['dark', 375, FIRST_QUESTIONS.slice(3)],
] as const) {
  test(`the first questions are answered, accessible and fit at ${width} px, ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(EXPLORE);
    for (const { question } of questions) {
      await page.getByRole('link', { name: question }).click();
      await expect(answer(page).getByRole('heading')).toHaveText(question);
      await expect(answer(page).locator('.chart-box svg, table').first()).toBeVisible();
      await expect(page).toHaveTitle(/^Explore/);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      await page.getByRole('link', { name: 'New question' }).click();
    }
  });
}
