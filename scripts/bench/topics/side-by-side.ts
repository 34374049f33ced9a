// Homeward's half of the comparison with Superset: the same files, database, browser window and load.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { createShelter } from '@/e2e/support/accounts';
import { realDataPath } from '@/lib/db/testing/real-data';
import { toDay } from '@/lib/domain/time';
import { runHomeward } from '../../cli/run-homeward';
import { coldBrowser, openAndDraw, untilDrawn } from '../drawn';
import { dropToPreview, filesIn, importToCharts } from '../form';
import { forSeconds, load, newFilter, runClients } from '../requests';
import { OVERVIEW } from '../shelter-pages';
import { ownerCookie, withOwner, withPostgres, withServer, type Settings } from '../stage';
import { repeat, seconds, type Figure } from '../topic';

const RUNS = 7;
const CHARTS = 6;
const WINDOW = { width: 1600, height: 1100 };
const SPAN = { from: toDay(2013, 10, 1), to: toDay(2023, 12, 31) };
const CLIENTS = 10;

/** Lets the last run's browser finish closing. Superset's runs start on an idle machine too. */
function settle(): Promise<void> {
  return sleep(1500);
}

async function inBrowser(owner: Page, url: string): Promise<Figure[]> {
  const unseen = (types = ['']): string => `${url}/s/four-0?${newFilter(SPAN, types)}`;
  const scripts: number[] = [];
  const cold = await repeat(RUNS, async () => {
    await settle();
    const page = await (await coldBrowser(owner, WINDOW)).newPage();
    const drawn = await openAndDraw(page, unseen(), CHARTS);
    const sizes = await page.evaluate<number[]>(
      `performance.getEntriesByType('resource').filter(({ name }) => name.includes('.js')).map((each) => each.transferSize)`,
    );
    scripts.push(sizes.reduce((sum, size) => sum + size, 0) / 1000);
    await page.context().close();
    return drawn;
  });

  const page = await (await coldBrowser(owner, WINDOW)).newPage();
  await openAndDraw(page, `${url}/s/four-0`, CHARTS);
  const warm = await repeat(RUNS, () => settle().then(() => openAndDraw(page, `${url}/s/four-0`, CHARTS)));
  const choose = async (type: string): Promise<number> => {
    await page.getByRole('group', { name: 'Animal type' }).getByRole('button', { name: type }).click();
    return untilDrawn(page, CHARTS);
  };
  await openAndDraw(page, unseen(), CHARTS);
  await choose('Cat');
  const toggles = ['Dog', 'Cat', 'Bird', 'Dog', 'Cat', 'Other', 'Dog'];
  const filter = await repeat(toggles.length, (round) => choose(toggles[round]));
  await page.context().close();
  return [
    {
      label: 'Six charts drawn, cold browser, a filter not seen before',
      unit: 'ms',
      samples: cold,
      target: 588,
    },
    { label: 'Warm browser, a view already seen', unit: 'ms', samples: warm, target: 278 },
    { label: 'Filter change to charts redrawn', unit: 'ms', samples: filter, target: 100 },
    { label: 'JavaScript transferred for the overview', unit: 'KB', samples: scripts, target: 280 },
  ];
}

async function uploads(owner: Page, files: string): Promise<Figure> {
  const samples = await repeat(5, async (round) => {
    await createShelter(owner, `upload-${round}`);
    return (await dropToPreview(owner, `upload-${round}`, filesIn(files))) + (await importToCharts(owner));
  });
  return { label: 'Upload of the four files to charts', unit: 's', samples, target: 4.64 };
}

async function dashboardsASecond(urls: string[], cookie: string): Promise<number[]> {
  const request = (client: number): Promise<void> =>
    load(`${urls[client % urls.length]}/s/four-0?${newFilter(SPAN)}`, cookie, OVERVIEW.holds);
  await runClients(CLIENTS, forSeconds(5), request);
  return repeat(5, async () => (await runClients(CLIENTS, forSeconds(10), request)).perSecond);
}

async function throughput(url: string, settings: Settings): Promise<Figure[]> {
  const cookie = await ownerCookie(url);
  const one = await dashboardsASecond([url], cookie);
  const two = await withServer(settings, (second) => dashboardsASecond([url, second], cookie));
  return [
    {
      label: `Whole dashboards, ${CLIENTS} clients, each filter new`,
      unit: 'a second',
      samples: one,
      least: 33,
    },
    { label: 'The same from two instances', unit: 'a second', samples: two },
  ];
}

/** Superset is given plain CSV too. */
function unpacked(folder: string, scratch: string): string {
  for (const file of filesIn(folder)) {
    writeFileSync(path.join(scratch, path.basename(file, '.gz')), gunzipSync(readFileSync(file)));
  }
  return scratch;
}

export function run(scratch: string): Promise<Figure[]> {
  const files = unpacked(realDataPath('data', 'four-tables'), scratch);
  return withPostgres(async (settings) => {
    await runHomeward(['seed'], settings);
    const imports = await repeat(RUNS, (round) =>
      seconds(() => runHomeward(['import', files, '--shelter', `four-${round}`], settings)),
    );
    return withServer(settings, async (url): Promise<Figure[]> => [
      ...(await throughput(url, settings)),
      ...(await withOwner(url, async (owner) => [
        ...(await inBrowser(owner, url)),
        await uploads(owner, files),
      ])),
      { label: '`homeward import` of the four files', unit: 's', samples: imports },
    ]);
  });
}
