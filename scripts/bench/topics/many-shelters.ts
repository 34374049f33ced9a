// 200 shelters in one deployment, on PostgreSQL: more stays in all than a process keeps in memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { disconnect } from '@/lib/db/client';
import { importInputs } from '@/lib/db/imports/import-inputs';
import { loadPaths } from '@/lib/files/load-paths';
import { runHomeward } from '../../cli/run-homeward';
import { watchMemory } from '../memory';
import { forSeconds, load, runClients } from '../requests';
import { PAGES, pageUrl } from '../shelter-pages';
import { ownerCookie, withPostgres, withServer, type Settings } from '../stage';
import { generate, SPAN } from '../synthetic';
import { repeat, type Figure } from '../topic';

const SHELTERS = 200;
const STAYS_EACH = 30_000;
const SOAK_MINUTES = 10;

async function makeShelters(scratch: string, settings: Settings): Promise<void> {
  const inputs = await loadPaths([generate(scratch, STAYS_EACH)]);
  Object.assign(process.env, settings);
  await repeat(SHELTERS, (at) => importInputs(inputs, { slug: `s${at}`, actor: 'Benchmark' }));
  await disconnect();
}

/** Five readers go through every page of every shelter, while imports and undos land. Any error ends the run. */
async function soak(
  url: string,
  cookie: string,
  files: string,
  settings: Settings,
  megabytes: () => number,
): Promise<Figure[]> {
  const goOn = forSeconds(60 * SOAK_MINUTES);
  const memory: number[] = [];
  let count = 0;
  const [reads, writes] = await Promise.all([
    runClients(5, goOn, () => {
      const [shelter, page] = [Math.floor(count / 3) % SHELTERS, PAGES[count++ % PAGES.length]];
      return load(pageUrl(`${url}/s/s${shelter}`, page, SPAN, count % 50), cookie, page.holds);
    }),
    runClients(1, goOn, async () => {
      const slug = `s${count % SHELTERS}`;
      await runHomeward(['import', files, '--shelter', slug, '--source', 'other'], settings);
      await runHomeward(['undo', '--shelter', slug], settings);
      await sleep(5000);
    }),
    runClients(1, goOn, () => sleep(2000).then(() => memory.push(megabytes()))),
  ]);
  const minutes = (from: number, to: number): Figure => ({
    label: `Memory of the server, minutes ${from} to ${to}`,
    unit: 'MB',
    samples: memory.slice((memory.length * from) / SOAK_MINUTES, (memory.length * to) / SOAK_MINUTES),
  });
  const label = `A page in ${SOAK_MINUTES} minutes of mixed load on ${SHELTERS} shelters, with ${writes.times.length} imports and undos`;
  return [
    { label, unit: 'ms', samples: reads.times },
    minutes(0, 2),
    minutes(2, 4),
    minutes(4, 6),
    minutes(6, 8),
    minutes(8, 10),
  ];
}

export function run(scratch: string): Promise<Figure[]> {
  return withPostgres(async (settings) => {
    const cookie = await withServer(settings, ownerCookie);
    await makeShelters(scratch, settings);
    const [files, watch] = [generate(scratch, 3000), watchMemory(scratch)];
    return withServer({ ...settings, ...watch.settings }, (url) =>
      soak(url, cookie, files, settings, watch.megabytes),
    );
  });
}
