// Ten Austins and more, on PostgreSQL.
import { runHomeward } from '../../cli/run-homeward';
import { dropToPreview, filesIn, importToCharts } from '../form';
import { measureCommand } from '../memory';
import { load } from '../requests';
import { OVERVIEW, timePages } from '../shelter-pages';
import { ownerCookie, withOwner, withPostgres, withServer, type Settings } from '../stage';
import { AUSTIN_STAYS, generate, SPAN, splitOffLastDay } from '../synthetic';
import { milliseconds, repeat, seconds, type Figure } from '../topic';

async function importOf(
  files: string,
  slug: string,
  size: string,
  settings: Settings,
): Promise<[Figure, Figure]> {
  const used = await measureCommand(['import', files, '--shelter', slug], settings);
  return [
    { label: `Import of ${size} stays`, unit: 's', samples: [used.seconds] },
    { label: `Its peak memory, ${size} stays`, unit: 'MB', samples: [used.peakMegabytes] },
  ];
}

async function addingADay(day: string, settings: Settings): Promise<Figure[]> {
  const undos: number[] = [];
  const command = await repeat(3, async () => {
    const time = await seconds(() => runHomeward(['import', day, '--shelter', 'ten'], settings));
    undos.push(await seconds(() => runHomeward(['undo', '--shelter', 'ten'], settings)));
    return time;
  });
  const form = await withServer(settings, (url) =>
    withOwner(url, (page) =>
      repeat(3, async () => {
        await page.goto('/s/ten');
        const time = (await dropToPreview(page, 'ten', filesIn(day))) + (await importToCharts(page));
        await runHomeward(['undo', '--shelter', 'ten'], settings);
        return time;
      }),
    ),
  );
  return [
    {
      label: "Adding one day's files to 1.75 million stays, by command",
      unit: 's',
      samples: command,
      target: 3,
    },
    { label: 'The same by the form, from drop to charts', unit: 's', samples: form, target: 3 },
    { label: 'Undoing it, by command', unit: 's', samples: undos },
  ];
}

async function tenAustins(scratch: string, settings: Settings, cookie: string): Promise<Figure[]> {
  const one = await importOf(generate(scratch, AUSTIN_STAYS), 'one', '175,000', settings);
  const files = generate(scratch, 10 * AUSTIN_STAYS);
  const day = splitOffLastDay(scratch, files);
  const ten = await importOf(files, 'ten', '1.75 million', settings);
  const firsts = await repeat(5, () =>
    withServer(settings, (url) => milliseconds(() => load(`${url}/s/ten`, cookie, OVERVIEW.holds))),
  );
  const timing = { on: '1.75 million stays', warmUp: 5, runs: 20, targetMs: 150 };
  return [
    ...one,
    ...ten.map((figure, at) => ({ ...figure, target: Math.round(12 * one[at].samples[0]) })),
    {
      label: 'First request to a new process, 1.75 million stays',
      unit: 'ms',
      samples: firsts,
      target: 1500,
    },
    ...(await withServer(settings, (url) => timePages(`${url}/s/ten`, cookie, SPAN, timing))),
    ...(await addingADay(day, settings)),
  ];
}

async function fourMillion(scratch: string, settings: Settings, cookie: string): Promise<Figure[]> {
  const [time, memory] = await importOf(generate(scratch, 4_060_000), 'most', '4 million', settings);
  const timing = { on: '4 million stays', warmUp: 2, runs: 5 };
  const pages = await withServer(settings, (url) => timePages(`${url}/s/most`, cookie, SPAN, timing));
  return [time, { ...memory, target: 4000 }, ...pages];
}

export function run(scratch: string): Promise<Figure[]> {
  return withPostgres(async (settings) => {
    const cookie = await withServer(settings, ownerCookie);
    return [
      ...(await tenAustins(scratch, settings, cookie)),
      ...(await fourMillion(scratch, settings, cookie)),
    ];
  });
}
