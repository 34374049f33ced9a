import { expect, type Page } from '@playwright/test';
import { createShelter, signInAsOwner } from '../support/accounts';

/** What Vercel gives one request. */
export const FUNCTION_MS = 300_000;

export async function dropOnNewShelter(page: Page, slug: string, files: string[]): Promise<void> {
  await signInAsOwner(page);
  await createShelter(page, slug);
  await page.waitForLoadState('networkidle');
  await page.getByLabel('Choose files').setInputFiles(files);
}

export async function importPreviewed(page: Page, slug: string): Promise<void> {
  await page.getByRole('button', { name: 'Import', exact: true }).click({ timeout: FUNCTION_MS });
  await expect(page).toHaveURL(`/s/${slug}`, { timeout: FUNCTION_MS });
}

export async function queryRows(page: Page, slug: string, query: string): Promise<unknown[]> {
  return (await (await page.request.get(`/api/v1/shelters/${slug}/query?${query}`)).json()).rows;
}
