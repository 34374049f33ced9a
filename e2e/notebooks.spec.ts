import { writeFileSync } from 'node:fs';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { addMember, createShelter, OWNER, signInAsOwner, strangerPage } from './support/accounts';
import { homeward } from './support/cli';
import { addNote, addSqlCell, chooseFromMore, createNotebook, rowsOf, run, share } from './support/notebooks';

// The dogs stay 4, 6 and 11 days, which is 7 on average, and the cats 2 and 3, which is 2.5. One cat is still here.
const STAYS = `Animal ID,Animal Type,Intake Date,Intake Type,Outcome Date,Outcome Type
D1,Dog,2024-01-01,Stray,2024-01-05,Adoption
D2,Dog,2024-01-20,Stray,2024-01-26,Transfer
D3,Dog,2024-02-03,Stray,2024-02-14,Adoption
C1,Cat,2024-02-10,Stray,2024-02-12,Adoption
C2,Cat,2024-02-26,Stray,2024-02-29,Adoption
C3,Cat,2024-02-29,Stray,,
`;
const RAIN = 'Month,Rainfall (mm)\n2024-01,61\n2024-02,47\n';

const SQL = `SELECT animal_type, avg(days) AS avg_days FROM analytics.stays GROUP BY 1 ORDER BY 2 DESC`;
const DAYS = [
  ['Dog', 7],
  ['Cat', 2.5],
];

/** Each row's label and first figure. */
async function figures(table: Locator): Promise<(string | number)[][]> {
  return (await rowsOf(table)).map(([label, figure]) => [label, parseFloat(figure)]);
}

async function tableOf(chart: Locator): Promise<Locator> {
  await chart.getByRole('button', { name: 'Table', exact: true }).click();
  return chart.getByRole('table');
}

async function saveChart(page: Page, choose: () => Promise<unknown>): Promise<void> {
  await page.getByText('Save to notebook').click();
  await choose();
  await page.getByRole('button', { name: 'Save chart' }).click();
  await expect(page).toHaveURL(/\/edit$/);
  await page.waitForLoadState('networkidle');
}

async function finish(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('link', { name: 'Edit' })).toBeVisible();
}

test('a chart, a note, SQL and a series make a notebook that a viewer opens', async ({
  page,
  browser,
}, info) => {
  test.setTimeout(300_000);
  const slug = 'notebook-journey';
  writeFileSync(info.outputPath('stays.csv'), STAYS);
  await signInAsOwner(page);
  await homeward('import', info.outputPath('stays.csv'), '--shelter', slug, '--publish');

  await test.step('build a chart and save it', async () => {
    await page.goto(`/s/${slug}/explore`, { waitUntil: 'networkidle' });
    await page.getByLabel('Show', { exact: true }).selectOption('avg_days');
    await page.getByLabel('Split by').selectOption('animal_type');
    await expect(page.getByRole('heading', { name: 'Average stay by animal type' })).toBeVisible();
    await saveChart(page, () => page.getByLabel('Its title').fill('Stays and rain'));
  });

  await test.step('add a note and a query', async () => {
    await addNote(page, '## Who waits?\n\nDogs wait **longer**.');
    await page.getByRole('region', { name: 'Cell 2: Note' }).getByLabel('Move up').click();
    expect(await figures(await run(await addSqlCell(page, SQL)))).toEqual(DAYS);
    await expectAccessible(page);
    await finish(page);
  });
  const address = page.url();

  await test.step('upload a series, and lay it over a second chart', async () => {
    await page.goto(`/s/${slug}/series`, { waitUntil: 'networkidle' });
    const file = { name: 'rain.csv', mimeType: 'text/csv', buffer: Buffer.from(RAIN) };
    await page.getByLabel('Choose files').setInputFiles(file);
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'On file' })).toBeVisible();

    await page.goto(`${address}/edit`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Add a chart' }).click();
    await page.getByLabel('Split by').selectOption('month');
    await page.getByRole('combobox', { name: 'Context series' }).selectOption({ label: 'Rainfall (mm)' });
    await expect(page.getByText('Rainfall (mm), on the right axis')).toBeVisible();
    await saveChart(page, () => expect(page.getByRole('combobox', { name: 'Notebook' })).not.toHaveValue(''));
    await finish(page);
  });

  const viewer = await addMember(page, slug, 'viewer');
  await test.step('it is private until it is shared', async () => {
    await viewer.goto(address);
    await expect(viewer.getByText('is not shared with you')).toBeVisible();
    await page.goto(address, { waitUntil: 'networkidle' });
    await share(page, 'Members can read');
    await chooseFromMore(page, 'Pin to the menu');
    await expect(page.getByRole('navigation').getByRole('link', { name: 'Stays and rain' })).toBeVisible();
  });

  await test.step('a viewer opens it all', async () => {
    await viewer.goto(`/s/${slug}`, { waitUntil: 'networkidle' });
    await viewer.getByRole('navigation').getByRole('link', { name: 'Stays and rain' }).click();
    const headings = viewer.getByRole('main').getByRole('heading', { level: 2 });
    await expect(headings).toHaveText(['Who waits?', 'Average stay by animal type', /^Intakes .*by month/]);
    await expect(viewer.getByRole('link', { name: 'Edit' })).toHaveCount(0);

    const drawn = await figures(await tableOf(viewer.locator('#chart-1')));
    expect(drawn).toEqual(DAYS);
    expect(await figures(await run(viewer.getByRole('main')))).toEqual(drawn);
    const rainy = await rowsOf(await tableOf(viewer.locator('#chart-2')));
    expect(rainy.map(([month, ...values]) => [month, ...values.map(parseFloat)])).toEqual([
      ['Jan 2024', 2, 61],
      ['Feb 2024', 4, 47],
    ]);
    await expectAccessible(viewer);

    await viewer.getByRole('button', { name: 'Cat', exact: true }).click();
    await expect(viewer.getByText('The filters above don’t apply to SQL')).toBeVisible();
    expect(await figures(viewer.locator('#chart-1').getByRole('table'))).toEqual([['Cat', 2.5]]);
  });

  await test.step('a visitor of the published shelter sees nothing of it', async () => {
    const visitor = await strangerPage(browser);
    for (const path of [`/s/${slug}`, `/s/${slug}/notebooks`, address, `${address}/export`]) {
      expect(await (await visitor.request.get(path)).text()).not.toContain('Stays and rain');
    }
  });
});

test('two people who edit at once both keep their work', async ({ page }) => {
  const slug = 'notebook-conflict';
  await signInAsOwner(page);
  await createShelter(page, slug);
  const other = await addMember(page, slug, 'viewer');
  const address = await createNotebook(page, slug, 'Plans');
  await addNote(page, 'Monday');
  await addNote(page, 'Tuesday');
  await finish(page);
  await share(page, 'Members can edit');

  const notes = (editor: Page): Locator => editor.getByLabel('Note, in Markdown');
  for (const editor of [page, other]) await editor.goto(`${address}/edit`, { waitUntil: 'networkidle' });
  await notes(page).nth(0).fill('Monday: baths');
  await notes(page).nth(1).fill('Tuesday: walks');
  await notes(other).nth(1).fill('Tuesday: the vet');
  await finish(page);

  await other.getByRole('button', { name: 'Done' }).click();
  await expect(other.getByText(`${OWNER.name} saved this notebook while you were editing`)).toBeVisible();
  await expect(other.getByText('Changed by both')).toHaveCount(2);

  // Unsaved work also outlasts a look at another page.
  await other.getByRole('link', { name: 'Overview' }).click();
  await expect(other).toHaveURL(`/s/${slug}`);
  await other.goBack();
  await expect(notes(other)).toHaveCount(3);
  await finish(other);
  await page.reload();
  await expect(page.locator('.note')).toHaveText(['Monday: baths', 'Tuesday: walks', 'Tuesday: the vet']);

  await other.getByRole('link', { name: 'Edit' }).click();
  await notes(other).first().fill('Monday: closed');
  page.once('dialog', (dialog) => dialog.accept());
  await chooseFromMore(page, 'Delete');
  await expect(page.getByText('No notebooks yet')).toBeVisible();
  await other.getByRole('button', { name: 'Save', exact: true }).click();
  await other.getByRole('button', { name: 'Save my version as a new notebook' }).click();
  await expect(other.getByRole('heading', { name: 'Plans', level: 1 })).toBeVisible();
  await expect(other.locator('.note').first()).toHaveText('Monday: closed');
});

test('a notebook is copied, changed in the explorer, exported and imported', async ({ page }, info) => {
  await signInAsOwner(page);
  await page.goto('/s/sample/notebooks/tour', { waitUntil: 'networkidle' });
  await chooseFromMore(page, 'Make a copy');
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByRole('button', { name: 'Change in Explore' }).first().click();
  await page.getByLabel('Split by').selectOption('year');
  await expect(page.getByRole('heading', { name: 'Intakes and outcomes by year' })).toBeVisible();
  await saveChart(page, () => expect(page.getByLabel('In place of the chart')).toBeChecked());
  await finish(page);
  const headings = page.getByRole('main').getByRole('heading');
  const before = await headings.allTextContents();
  expect(before.filter((heading) => heading.startsWith('Intakes and'))).toEqual([
    'Intakes and outcomes by year',
  ]);

  const [download] = await Promise.all([page.waitForEvent('download'), chooseFromMore(page, 'Export')]);
  await download.saveAs(info.outputPath('notebook.json'));
  await page.goto('/s/sample/notebooks', { waitUntil: 'networkidle' });
  await expectAccessible(page);
  const chooser = page.getByLabel('Notebook file');
  await chooser.setInputFiles({
    name: 'stays.json',
    mimeType: 'application/json',
    buffer: Buffer.from(STAYS),
  });
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('This file is not a Homeward notebook')).toBeVisible();
  await chooser.setInputFiles(info.outputPath('notebook.json'));
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(headings).toHaveText(before);
});
