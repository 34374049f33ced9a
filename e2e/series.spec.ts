import { readFile } from 'node:fs/promises';
import { expect, test, type Page } from '@playwright/test';
import { parquetReadObjects } from 'hyparquet';
import { expectAccessible } from './support/accessibility';
import { createShelter, publish, signInAsOwner, strangerPage } from './support/accounts';

const STAYS = `Animal ID,Intake Date,Intake Type,Outcome Date,Outcome Type,Animal Type
S1,2024-06-02,Stray,2024-06-02,Adoption,Dog
S2,2024-06-03,Stray,2024-06-03,Adoption,Cat`;
const WEATHER = 'STATION,DATE,PRCP,TMAX\nUS1,2024-06-01,T,91\nUS1,2024-06-02,2,high\nUS1,2024-06-04,1,88';

async function choose(page: Page, path: string, name: string, text: string): Promise<void> {
  await page.goto(path, { waitUntil: 'networkidle' });
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await expect(page.getByRole('heading', { name: 'Preview' })).toBeVisible();
}

async function download(page: Page, label: string): Promise<Buffer> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: label, exact: true }).click(),
  ]);
  return readFile(await file.path());
}

test('an admin adds series, downloads them joined to the stays, and undoes one', async ({
  page,
  browser,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  const importIt = (): Promise<void> => page.getByRole('button', { name: 'Import', exact: true }).click();
  await signInAsOwner(page);
  await createShelter(page, 'context');

  await test.step('preview, rename and import', async () => {
    await choose(page, '/s/context/series', 'weather.csv', WEATHER);
    await expect(page.getByText('"high" in the column "TMAX" is not a number.')).toBeVisible();
    const rain = page.getByRole('region', { name: 'Precipitation' });
    await expect(rain).toContainText('1 day missing: Jun 3, 2024');
    await expectAccessible(page);
    await page
      .getByRole('region', { name: 'High temperature' })
      .getByRole('button', { name: 'Leave out' })
      .click();
    await expect(page.getByLabel('1 other series in the files')).toBeVisible();
    await rain.getByLabel('Name').fill('Rain');
    await rain.getByLabel('Unit').fill('in');
    await importIt();
    await expect(page.getByRole('heading', { name: 'Rain (in)', level: 3 })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a number that reads both ways is asked about', async () => {
    await choose(page, '/s/context/series', 'people.csv', 'year;Residents\n2023;82.500');
    await importIt();
    await expect(page.getByRole('alert').filter({ hasText: 'could have a decimal mark' })).toBeVisible();
    await page.getByLabel('Decimal comma').check();
    await expect(page.getByText('82,500 (2023)').first()).toBeVisible();
    await importIt();
    await expect(page.getByRole('heading', { name: 'Residents', level: 3 })).toBeVisible();
  });

  await test.step('download the analysis table', async () => {
    await page.goto('/s/context/upload', { waitUntil: 'networkidle' });
    await page
      .getByLabel('Choose files')
      .setInputFiles({ name: 'stays.csv', mimeType: 'text/csv', buffer: Buffer.from(STAYS) });
    await page.getByRole('button', { name: 'Continue to the preview' }).click();
    await importIt();
    await page.waitForURL('/s/context');
    await page.goto('/s/context/analysis', { waitUntil: 'networkidle' });
    await page.getByLabel('Rows', { exact: true }).selectOption('stay');
    await page.getByLabel('Test rows from').fill('2024-06-03');
    await expect(page.getByText('Train: 1. Test: 1.')).toBeVisible();
    await expectAccessible(page);
    expect(
      await parquetReadObjects({ file: new Uint8Array(await download(page, 'Parquet')).buffer }),
    ).toMatchObject([
      { animal_id: 'S1', split: 'train', rain_prev_day: 0, residents_prev_year: 82500 },
      { animal_id: 'S2', split: 'test', rain_prev_day: 2, residents_prev_year: 82500 },
    ]);
    expect(String(await download(page, 'Data dictionary'))).toContain(
      'rain_prev_day,double precision,in,Before the day',
    );
  });

  await test.step('the public gets days, and no stays', async () => {
    await publish(page, 'context', 'figures');
    const { request } = await strangerPage(browser);
    expect(await (await request.get('/s/context/analysis/download?per=day')).text()).toContain(
      '\r\n2024-06-03,1,1,1,1,0,',
    );
    expect((await request.get('/s/context/analysis/download?per=stay')).status()).toBe(401);
  });

  await test.step('undo the first', async () => {
    await page.goto('/s/context/history', { waitUntil: 'networkidle' });
    const first = page.getByRole('region', { name: 'Import 1' });
    await expect(first).toContainText('Rain (in)');
    await first.getByRole('button', { name: 'Undo' }).click();
    await expect(first).toContainText('Undone by');
    await page.goto('/s/context/series');
    await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Residents']);
  });
});
