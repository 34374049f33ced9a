import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { seconds } from './topic';

export function filesIn(folder: string): string[] {
  return readdirSync(folder).map((name) => path.join(folder, name));
}

/** Looks on every frame. Playwright's own waiting backs off to twice a second. */
function untilSome(page: Page, selector: string, text: string, count = 1): Promise<unknown> {
  return page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll(wanted.selector)].filter((each) => each.textContent.includes(wanted.text))
        .length >= wanted.count,
    { selector, text, count },
  );
}

export async function dropToPreview(page: Page, slug: string, files: string[]): Promise<number> {
  await page.goto(`/s/${slug}/upload`, { waitUntil: 'networkidle' });
  return seconds(async () => {
    await page.getByLabel('Choose files').setInputFiles(files);
    await untilSome(page, 'main button', 'Import');
  });
}

/** Presses a button, and waits for the text that says it has worked. */
export function press(page: Page, button: string, until: string): Promise<number> {
  return seconds(async () => {
    await page.getByRole('button', { name: button, exact: true }).first().click();
    await untilSome(page, 'main', until);
  });
}

/** From a preview until the overview's six charts have their marks. */
export function importToCharts(page: Page): Promise<number> {
  return seconds(async () => {
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await untilSome(page, 'section:has(.recharts-rectangle, .recharts-sector)', '', 6);
  });
}
