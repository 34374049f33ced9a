// What an import into one shelter does to a reader of another, on PostgreSQL.
import { setTimeout as sleep } from 'node:timers/promises';
import { createShelter } from '@/e2e/support/accounts';
import { runHomeward } from '../../cli/run-homeward';
import { dropToPreview, filesIn, importToCharts } from '../form';
import { load, runClients } from '../requests';
import { OVERVIEW, pageUrl } from '../shelter-pages';
import { ownerCookie, withOwner, withPostgres, withServer, type Settings } from '../stage';
import { AUSTIN_STAYS, generate, SPAN } from '../synthetic';
import type { Figure } from '../topic';

/** One reader's waits for one shelter's overview, for as long as `work` goes on. */
async function readDuring(url: string, cookie: string, work: () => Promise<unknown>): Promise<number[]> {
  let working = true;
  const read = (): Promise<void> => load(pageUrl(`${url}/s/s0`, OVERVIEW, SPAN), cookie, OVERVIEW.holds);
  const [{ times }] = await Promise.all([
    runClients(1, () => working, read),
    work().finally(() => (working = false)),
  ]);
  return times;
}

async function besideImports(
  url: string,
  cookie: string,
  files: string,
  settings: Settings,
): Promise<Figure[]> {
  await readDuring(url, cookie, () => sleep(3000));
  const alone = await readDuring(url, cookie, () => sleep(5000));
  const command = await readDuring(url, cookie, () =>
    runHomeward(['import', files, '--shelter', 'a'], settings),
  );
  const form = await withOwner(url, async (page) => {
    await createShelter(page, 'b');
    return readDuring(url, cookie, () =>
      dropToPreview(page, 'b', filesIn(files)).then(() => importToCharts(page)),
    );
  });
  return [
    { label: "One shelter's overview, with nothing else going on", unit: 'ms', samples: alone },
    { label: 'While a command imports 175,000 stays into another', unit: 'ms', samples: command },
    { label: 'While the form of the same process does', unit: 'ms', samples: form },
  ];
}

export function run(scratch: string): Promise<Figure[]> {
  return withPostgres(async (settings) => {
    const files = generate(scratch, AUSTIN_STAYS);
    await runHomeward(['import', files, '--shelter', 's0'], settings);
    return withServer(settings, async (url) => besideImports(url, await ownerCookie(url), files, settings));
  });
}
