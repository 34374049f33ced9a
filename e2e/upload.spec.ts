import { readFile } from 'node:fs/promises';
import { expect, test, type Page } from '@playwright/test';
import { PART_BYTES } from '@/lib/upload/parts';
import { SAMPLE_OPTIONS } from '../scripts/sample/animals';
import { sampleTexts } from '../scripts/sample/files';
import { expectAccessible } from './support/accessibility';
import { addMember, createShelter, signInAsOwner } from './support/accounts';

// Stays of 10, 4, 20 and 2 nights, one still open, and a row to reject. The breed is under a header that says nothing.
const JANUARY = `Animal #,Date In,Intake Type,Date Out,Outcome Type,Species,Field 7,Adopter Phone
T1,2024-01-02,Stray,2024-01-12,Adoption,Dog,Biscuit Hound,555-0101
T2,2024-01-05,Stray,2024-01-09,Code 14,Dog,Biscuit Hound,
T3,2024-01-10,Stray,2024-01-30,Adoption,Cat,Sofa Tiger,555-0102
T4,2024-01-15,Owner Surrender,2024-01-17,Transfer,Cat,Sofa Tiger,
T5,2024-01-20,Stray,,,Cat,Sofa Tiger,
,2024-01-21,Stray,,,Cat,Sofa Tiger,
`;

async function choose(page: Page, name: string, text: string): Promise<void> {
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}

async function openUpload(page: Page, slug: string): Promise<void> {
  await page.goto(`/s/${slug}/upload`, { waitUntil: 'networkidle' });
}

async function query(page: Page, slug: string, text: string): Promise<unknown> {
  return (await (await page.request.get(`/api/v1/shelters/${slug}/query?${text}`)).json()).rows;
}

test.beforeEach(async ({ page }) => {
  page.on('dialog', (dialog) => dialog.accept());
  await signInAsOwner(page);
});

test('an owner goes from a file to the right figures, undoes it, and invites a viewer', async ({ page }) => {
  await createShelter(page, 'journey', 'Journey Shelter');
  await expectAccessible(page);
  await choose(page, 'january.csv', JANUARY);

  await test.step('correct the columns', async () => {
    await expect(page.getByRole('heading', { name: 'Check the columns' })).toBeVisible();
    await expect(page.getByLabel('Intake date')).toHaveValue('Date In');
    await expect(page.getByText('Columns left out')).toContainText('Field 7, Adopter Phone');
    await page.getByLabel('Breed').selectOption('Field 7');
    await expect(page.getByText('Biscuit Hound')).toBeVisible();
    await expect(page.getByText('555-0101')).toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Continue to the preview' }).click();
  });

  await test.step('preview, and classify a label', async () => {
    const rate = page.getByRole('row', { name: 'Live release rate' });
    await expect(rate).toContainText('100.0%');
    await expect(page.getByText('Many rows are rejected')).toBeVisible();
    await page.getByLabel('Category of outcome Code 14').selectOption('Euthanasia');
    await expect(rate).toContainText('75.0%');
    await expectAccessible(page);

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download rejected rows' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain(
      'january.csv,7,Animal #,,No animal ID',
    );
    expect(await query(page, 'journey', 'measure=intakes&by=breed')).toEqual([]);
  });

  await test.step('import with a double click', async () => {
    await page.getByRole('button', { name: 'Import' }).dblclick();
    await expect(page).toHaveURL('/s/journey');
    await expect(page.getByText('75.0%').first()).toBeVisible();
    expect(await query(page, 'journey', 'measure=intakes,adoptions,median_days&by=breed')).toEqual([
      { breed: 'Biscuit Hound', intakes: 2, adoptions: 1, median_days: 7 },
      { breed: 'Sofa Tiger', intakes: 3, adoptions: 1, median_days: 11 },
    ]);
  });

  await test.step('change a label', async () => {
    await page.goto('/s/journey/labels');
    await expectAccessible(page);
    await page.getByLabel('Category of outcome Code 14').selectOption('Transfer');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect
      .poll(() => query(page, 'journey', 'measure=live_release_rate'))
      .toEqual([{ live_release_rate: 1 }]);
  });

  await test.step('a viewer reads, and cannot upload or undo', async () => {
    const viewer = await addMember(page, 'journey', 'viewer');
    await expect(viewer.getByText('100.0%').first()).toBeVisible();
    await expect(viewer.getByRole('link', { name: 'Upload', includeHidden: true })).toHaveCount(0);
    await viewer.goto('/s/journey/history');
    await expect(viewer.getByText('january.csv')).toBeVisible();
    await expect(viewer.getByRole('button', { name: 'Undo' })).toHaveCount(0);
    expect((await viewer.goto('/s/journey/upload'))?.status()).toBe(404);
  });

  await test.step('the columns are remembered, and a preview goes stale when the import is undone', async () => {
    await openUpload(page, 'journey');
    await choose(page, 'again.csv', JANUARY);
    await expect(page.getByText('Every record in these files is already on file.')).toBeVisible();

    const other = await page.context().newPage();
    other.on('dialog', (dialog) => dialog.accept());
    await other.goto('/s/journey/history');
    await expect(other.getByRole('region', { name: /^Import/ })).toHaveCount(1);
    await expectAccessible(other);
    await other.getByRole('button', { name: 'Undo' }).click();
    await expect(other.getByText('Undone by')).toBeVisible();
    expect(await query(page, 'journey', 'measure=intakes&by=breed')).toEqual([]);

    await page.getByRole('button', { name: 'Import' }).click();
    await expect(page.getByText('changed since the preview')).toBeVisible();
    await expect(page.getByText('Every record in these files is already on file.')).toHaveCount(0);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page).toHaveURL('/s/journey/upload');
  });
});

test('a dropped connection sends again only the part that was lost', async ({ page }) => {
  const { intake } = sampleTexts({ ...SAMPLE_OPTIONS, stays: 50_000 }).texts;
  expect(Math.ceil(Buffer.byteLength(intake) / PART_BYTES)).toBe(2);
  const sent: string[] = [];
  await page.route('**/parts?*', (route) => {
    const part = new URL(route.request().url()).searchParams.get('part') ?? '';
    sent.push(part);
    const isLost = part === '1' && sent.filter((other) => other === '1').length <= 2;
    return isLost ? route.abort('connectionreset') : route.continue();
  });
  await createShelter(page, 'bad-line');
  await choose(page, 'intakes.csv', intake);
  const rows = intake.trimEnd().split('\n').length - 1;
  await expect(page.getByText(`${rows.toLocaleString('en-US')} rows, covering`)).toBeVisible();
  expect(sent.sort()).toEqual(['0', '1', '1', '1']);
});

test('a file that cannot be read says why, and a template can', async ({ page }) => {
  await createShelter(page, 'wrong-file');
  await choose(page, 'report.pdf', '%PDF-1.7\n');
  await expect(page.getByRole('alert').filter({ hasText: 'report.pdf' })).toContainText('PDF');
  await page.getByRole('button', { name: 'Choose other files' }).click();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'One row per stay' }).click();
  await choose(page, 'stays.csv', await readFile(await (await download).path(), 'utf8'));
  await expect(page.getByText('2 rows, covering')).toBeVisible();
});
