import type { Page } from '@playwright/test';
import { DIMENSION_NAMES } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { realDataPath } from '@/lib/db/testing/real-data';
import { runHomeward } from '../../cli/run-homeward';
import { coldBrowser, openAndDraw, untilDrawn } from '../drawn';
import { load } from '../requests';
import { cookieOf, withOwner, withServer } from '../stage';
import { milliseconds, newDatabase, repeat, type Figure } from '../topic';

const PAIRS = MEASURE_NAMES.flatMap((measure) => DIMENSION_NAMES.map((by) => `measure=${measure}&by=${by}`));
const [FINALISTS, RUNS] = [8, 7];

/** Each changes the menu with this label. Together they come back to where they began. */
const CHANGES = [
  ['Show', 'median_days'],
  ['Split by', 'breed'],
  ['Show', 'adoptions'],
  ['And by', 'age_group'],
  ['Split by', 'month'],
  ['And by', ''],
  ['Show', 'live_release_rate'],
  ['Split by', 'year'],
  ['Show', 'intakes'],
];

function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/** One pass over all the pairs finds the few slowest, which are then timed properly. */
async function slowestPair(where: string, request: (pair: string) => Promise<unknown>): Promise<Figure> {
  const time = (pair: string): Promise<number> => milliseconds(() => request(pair));
  const once = await repeat(PAIRS.length, async (at) => ({ pair: PAIRS[at], ms: await time(PAIRS[at]) }));
  once.sort((a, b) => b.ms - a.ms);
  const timed = await repeat(FINALISTS, async (at) => ({
    ...once[at],
    samples: await repeat(RUNS, () => time(once[at].pair)),
  }));
  const [{ pair, samples }] = timed.sort((a, b) => median(b.samples) - median(a.samples));
  return {
    label: `Slowest of ${PAIRS.length} pairs ${where}: \`${pair}\``,
    unit: 'ms',
    samples,
    target: 100,
  };
}

async function askApi(url: string, cookie: string): Promise<void> {
  const response = await fetch(url, { headers: { cookie } });
  await response.arrayBuffer();
  if (!response.ok && response.status !== 422) throw new Error(`${url} gave ${response.status}.`);
}

async function changes(owner: Page, explorer: string): Promise<Figure> {
  const page = await (await coldBrowser(owner, { width: 1280, height: 900 })).newPage();
  await openAndDraw(page, `${explorer}?measure=intakes&by=year`, 1);
  await page.evaluate(`addEventListener('change', () => (drawing.since = performance.now()), true)`);
  const samples = await repeat(2 * CHANGES.length, async (round) => {
    const [label, value] = CHANGES[round % CHANGES.length];
    await page.getByLabel(label, { exact: true }).selectOption(value);
    return untilDrawn(page, 1);
  });
  return { label: 'A change in the explorer to drawn', unit: 'ms', samples, target: 150 };
}

/** The production server on the embedded database, with all the years of `austin-archive`. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = newDatabase(scratch);
  await runHomeward(
    ['import', realDataPath('data', 'austin-archive'), '--shelter', 'austin', '--publish'],
    settings,
  );
  return withServer(settings, (url) =>
    withOwner(url, async (owner) => {
      const [cookie, explorer] = [await cookieOf(owner), `${url}/s/austin/explore`];
      return [
        await slowestPair('in the API', (pair) =>
          askApi(`${url}/api/v1/shelters/austin/query?${pair}`, cookie),
        ),
        await slowestPair('as the explorer’s page', (pair) =>
          load(`${explorer}?${pair}`, cookie, 'answer-question'),
        ),
        await changes(owner, explorer),
      ];
    }),
  );
}
