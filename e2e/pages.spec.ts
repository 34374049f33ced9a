import { expect, test, type Locator, type Page } from '@playwright/test';
import { DIMENSION_NAMES } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { expectAccessible } from './support/accessibility';

function view(page: Page, id: string): Locator {
  return page.locator(`section#${id}`);
}

async function expectSound(page: Page, charts: number): Promise<void> {
  await expect(page.getByRole('application')).toHaveCount(charts);
  await expectAccessible(page);
  await page.setViewportSize({ width: 375, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
}

test('outcomes: the rates show their formulas, and the flow saves as a picture and filters', async ({
  page,
}) => {
  await page.goto('/s/sample/outcomes');
  await expect(view(page, 'live-rates')).toContainText(
    'Live outcomes ÷ (live outcomes + euthanized + died + lost).',
  );
  await expectSound(page, 8);

  const flow = view(page, 'intake-to-outcome');
  await flow.getByRole('button', { name: 'Download' }).click();
  const download = page.waitForEvent('download');
  await flow.getByRole('button', { name: 'Picture (PNG)' }).click();
  expect((await download).suggestedFilename()).toMatch(/intake-to-outcome.*\.png$/);
  await flow.locator('svg text', { hasText: 'Owner surrender' }).click();
  await expect(page).toHaveURL(/\?intake=owner_surrender$/);
  await expect(flow).toContainText('The most common path is from owner surrender');
});

test('intakes: the heat map is read and filtered by keyboard', async ({ page }) => {
  await page.goto('/s/sample/intakes');
  await expectSound(page, 6);

  const map = view(page, 'weekday-by-hour').getByRole('application');
  for (let hour = 0; hour <= 11; hour++) await map.press('ArrowRight');
  await expect(map).toContainText('Monday at 11 am');
  const count = await map.locator('b').innerText();
  await map.press('Enter');
  await expect(page).toHaveURL(/weekday=1&hour=11/);
  await expect(page.getByRole('definition').first()).toHaveText(count);
});

test('length of stay: the switches change the charts, and a count leads to its animals', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/s/sample/length-of-stay');
  await expectSound(page, 4);

  const distribution = view(page, 'stay-distribution');
  await expect(distribution).toContainText('Same day');
  await page.getByRole('group', { name: 'Same-day stays' }).getByRole('button', { name: 'Without' }).click();
  await expect(distribution).not.toContainText('Same day');
  await distribution.getByRole('button', { name: 'Table' }).click();
  const link = distribution.getByRole('row', { name: /^4 to 7 days/ }).getByRole('link');
  const count = await link.innerText();
  await link.click();
  await expect(page).toHaveURL(/\/animals\?/);
  await expect(page.getByRole('main')).toContainText(`of ${count}`);
});

test('the glossary has every measure and dimension', async ({ page }) => {
  await page.goto('/s/sample/glossary');
  await expectSound(page, 0);
  const entries = await page.locator('dl > div').evaluateAll((all) => all.map(({ id }) => id));
  expect(entries).toEqual(expect.arrayContaining([...MEASURE_NAMES, ...DIMENSION_NAMES]));
});
