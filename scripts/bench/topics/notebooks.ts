import { chromium, type Browser } from '@playwright/test';
import { signInAsOwner } from '@/e2e/support/accounts';
import { addSqlCell, createNotebook } from '@/e2e/support/notebooks';
import { SETUP_TOKEN } from '@/e2e/support/server';
import { realDataPath } from '@/lib/db/testing/real-data';
import { findChromium } from '../../checkout/chromium.js';
import { runHomeward, startHomeward } from '../../cli/run-homeward';
import { type Figure, milliseconds, newDatabase } from '../topic';

const RUNS = 5;
const SQL = 'SELECT animal_type, count(*), avg(days), median(days) FROM stays GROUP BY 1';

/** From a press of Run to the rows on the page, twice, in a profile that has nothing cached. */
async function timeRuns(browser: Browser, baseURL: string): Promise<number[]> {
  const page = await browser.newPage({ baseURL });
  page.setDefaultTimeout(120_000);
  await signInAsOwner(page);
  await createNotebook(page, 'austin', 'Benchmark');
  const times: number[] = [];
  for (let press = 0; press < 2; press++) {
    const cell = await addSqlCell(page, SQL);
    times.push(
      await milliseconds(async () => {
        await cell.getByRole('button', { name: 'Run' }).click();
        // Playwright's own waiting looks only twice a second.
        await page.waitForFunction(
          (count) => document.querySelectorAll('tbody tr:nth-child(5)').length > count,
          press,
        );
      }),
    );
  }
  await page.close();
  return times;
}

/** Chromium against the production server on the embedded database, both on this machine. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = { ...newDatabase(scratch), HOMEWARD_SETUP_TOKEN: SETUP_TOKEN };
  await runHomeward(['import', realDataPath('data', 'austin-archive'), '--shelter', 'austin'], settings);
  const server = await startHomeward(settings);
  const runs: number[][] = [];
  try {
    for (let round = 0; round < RUNS; round++) {
      // A browser of its own, since one that had compiled the engine could keep the result.
      const browser = await chromium.launch({ executablePath: findChromium() });
      runs.push(await timeRuns(browser, server.url).finally(() => browser.close()));
    }
  } finally {
    await server.stop();
  }
  return [
    { label: 'First SQL result from cold', unit: 's', samples: runs.map(([cold]) => cold / 1000), target: 3 },
    { label: 'The next SQL result', unit: 'ms', samples: runs.map(([, warm]) => warm) },
  ];
}
