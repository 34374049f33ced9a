import type { Page } from '@playwright/test';
import { realDataPath } from '@/lib/db/testing/real-data';
import { toDay } from '@/lib/domain/time';
import { runHomeward } from '../../cli/run-homeward';
import { SAMPLE_OPTIONS } from '../../sample/animals';
import { coldBrowser, openAndDraw } from '../drawn';
import { load } from '../requests';
import { OVERVIEW, PAGES, pageUrl, timePages } from '../shelter-pages';
import { ownerCookie, withOwner, withServer } from '../stage';
import { milliseconds, newDatabase, repeat, type Figure } from '../topic';

const AUSTIN = { from: toDay(2013, 10, 1), to: toDay(2025, 4, 30) };

/** Lighthouse's phone: slow 4G, and a processor four times slower. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PHONE = { width: 375, height: 812 };
const WITH_CHARTS = ['', '/outcomes', '/intakes', '/length-of-stay', '/population', '/reports', '/explore'];

const DOWNLOADS = [
  { name: 'All stays as CSV', path: '/animals/download?format=csv', holds: 'Animal ID' },
  { name: "A year's stays as xlsx", path: '/animals/download?format=xlsx&year=2019', holds: 'xl/' },
  { name: 'The matrix as CSV', path: '/reports/matrix/download?format=csv&period=2019', holds: 'Adoption' },
  { name: 'The matrix as xlsx', path: '/reports/matrix/download?format=xlsx&period=2019', holds: 'xl/' },
];

async function downloads(shelterUrl: string, cookie: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, path, holds } of DOWNLOADS) {
    const samples = await repeat(5, () => milliseconds(() => load(shelterUrl + path, cookie, holds)));
    figures.push({ label: `${name}, Austin`, unit: 'ms', samples });
  }
  return figures;
}

/** With an empty cache: until the charts are drawn, or for a page with none, until its largest paint. */
async function onPhone(owner: Page, shelterUrl: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const each of PAGES) {
    const samples = await repeat(3, async (round) => {
      const context = await coldBrowser(owner, PHONE);
      const page = await context.newPage();
      const session = await context.newCDPSession(page);
      await session.send('Network.emulateNetworkConditions', SLOW_4G);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      const url = pageUrl(shelterUrl, each, AUSTIN, round);
      const time = WITH_CHARTS.includes(each.path)
        ? await openAndDraw(page, url, 1)
        : await largestPaint(page, url);
      await context.close();
      return time / 1000;
    });
    figures.push({ label: `${each.name} on a throttled phone, Austin`, unit: 's', samples });
  }
  return figures;
}

async function largestPaint(page: Page, url: string): Promise<number> {
  await page.goto(url);
  return page.evaluate(`new Promise((resolve) =>
    new PerformanceObserver((paints) => resolve(paints.getEntries().at(-1).startTime))
      .observe({ type: 'largest-contentful-paint', buffered: true }))`);
}

/** The production server on the embedded database, for a signed-in reader. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = newDatabase(scratch);
  const cookie = await withServer(settings, ownerCookie);
  await runHomeward(['import', realDataPath('data', 'austin-archive'), '--shelter', 'austin'], settings);
  return withServer(settings, async (url): Promise<Figure[]> => {
    const austin = `${url}/s/austin`;
    const first = await milliseconds(() => load(austin, cookie, OVERVIEW.holds));
    return [
      { label: 'Overview, first after a start, Austin', unit: 'ms', samples: [first] },
      ...(await timePages(austin, cookie, AUSTIN, { on: 'Austin', warmUp: 20, runs: 40, targetMs: 60 })),
      ...(await timePages(`${url}/s/sample`, cookie, SAMPLE_OPTIONS.span, {
        on: 'the sample',
        warmUp: 2,
        runs: 20,
      })),
      ...(await downloads(austin, cookie)),
      ...(await withOwner(url, (owner) => onPhone(owner, austin))),
    ];
  });
}
