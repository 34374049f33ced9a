import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { seconds } from './topic';

export function filesIn(folder: string): string[] {
  return readdirSync(folder).map((name) => path.join(folder, name));
}

export async function dropToPreview(page: Page, slug: string, files: string[]): Promise<number> {
  await page.goto(`/s/${slug}/upload`, { waitUntil: 'networkidle' });
  return seconds(async () => {
    await page.getByLabel('Choose files').setInputFiles(files);
    await page.getByRole('button', { name: 'Import' }).waitFor();
  });
}

/** Presses a button, and waits for the text that says it has worked. */
export function press(page: Page, button: string, until: string): Promise<number> {
  return seconds(async () => {
    await page.getByRole('button', { name: button, exact: true }).first().click();
    await page.getByText(until).first().waitFor();
  });
}

/** From a preview until the overview's six charts have their marks. */
export function importToCharts(page: Page): Promise<number> {
  return seconds(async () => {
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await page
      .locator('section:has(.recharts-rectangle, .recharts-sector)')
      .nth(5)
      .waitFor({ state: 'attached' });
  });
}
