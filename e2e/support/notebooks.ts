import { expect, type Locator, type Page } from '@playwright/test';

/** The engine's first start can be slow on a busy machine. */
const ENGINE_TIMEOUT = 60_000;

/** As a member. Ends in the new notebook's editor, and gives the address at which it is read. */
export async function createNotebook(page: Page, slug: string, title: string): Promise<string> {
  await page.goto(`/s/${slug}/notebooks`);
  await page.getByLabel('Title').fill(title);
  await page.getByRole('button', { name: 'Create notebook' }).click();
  await expect(page).toHaveURL(/\/edit$/);
  await page.waitForLoadState('networkidle');
  return new URL(page.url()).pathname.replace(/\/edit$/, '');
}

export async function addNote(page: Page, text: string): Promise<void> {
  await page.getByRole('button', { name: 'Add a note' }).click();
  await page.getByLabel('Note, in Markdown').last().fill(text);
}

export async function addSqlCell(page: Page, sql: string): Promise<Locator> {
  const cells = page.getByRole('region', { name: /^Cell \d+: SQL/ });
  const cell = cells.nth(await cells.count());
  await page.getByRole('button', { name: 'Add SQL' }).click();
  await cell.getByLabel('SQL query').fill(sql);
  return cell;
}

/** Presses Run, waits for the end of the run, and gives the result's table. */
export async function run(cell: Locator): Promise<Locator> {
  const button = cell.getByRole('button', { name: 'Run', exact: true });
  await button.click();
  await button.waitFor({ timeout: ENGINE_TIMEOUT });
  return cell.getByRole('table', { name: 'Result' });
}

export async function runSqlCell(page: Page, slug: string, sql: string): Promise<Locator> {
  await createNotebook(page, slug, 'One query');
  return run(await addSqlCell(page, sql));
}

export async function rowsOf(table: Locator): Promise<string[][]> {
  await table.waitFor();
  return table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
}

export async function share(
  page: Page,
  choice: 'Private' | 'Members can read' | 'Members can edit',
): Promise<void> {
  await page.locator('summary', { hasText: 'Share' }).click();
  await page.getByLabel(choice).check();
  await page.getByRole('button', { name: 'Save sharing' }).click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
}

export async function chooseFromMore(page: Page, item: string): Promise<void> {
  await page.locator('summary', { hasText: /^\s*More$/ }).click();
  await page.locator('details[open]').getByText(item).click();
}
