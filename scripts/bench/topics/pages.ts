import { db } from '@/lib/db/client';
import { realDataPath } from '@/lib/db/testing/real-data';
import { runHomeward, startHomeward } from '../../cli/run-homeward';
import { withDatabase } from '../../cli/with-database';
import { type Figure, milliseconds, newDatabase } from '../topic';

const WARM_UP = 20;
const RUNS = 40;
const TYPES = ['', '&animal_type=Dog', '&animal_type=Cat', '&animal_type=Dog&animal_type=Cat'];

interface Page {
  name: string;
  path: string;
  /** Words that an error page wouldn't have. */
  holds: string;
  search?: (round: number) => string;
  targetMs?: number;
}

const PAGES: Page[] = [
  { name: 'Overview', path: '', holds: 'most adoptions', targetMs: 50 },
  { name: 'Outcomes', path: '/outcomes', holds: 'most common outcome' },
  { name: 'Intakes', path: '/intakes', holds: 'most common kind of intake' },
  { name: 'Length of stay', path: '/length-of-stay', holds: 'completed stays' },
  { name: 'Population', path: '/population', holds: 'How many animals are in care?' },
  { name: 'Long-stay list', path: '/population/long-stay', holds: 'For the morning meeting' },
  { name: 'Animals', path: '/animals', holds: '<table' },
  { name: 'Board report', path: '/reports', holds: 'against ', search: newMonth },
  { name: 'Matrix', path: '/reports/matrix', holds: '<table', search: newMonth },
  { name: 'Glossary', path: '/glossary', holds: 'Live release rate' },
];

/** The production server on the embedded database, from the request to the last byte of the page. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = newDatabase(scratch);
  const files = realDataPath('data', 'austin-archive');
  await runHomeward(['import', files, '--shelter', 'austin', '--publish'], settings);
  Object.assign(process.env, settings);
  await withDatabase(() => db().shelter.update({ where: { slug: 'austin' }, data: { rowsPublished: true } }));

  const server = await startHomeward(settings);
  try {
    const first = await milliseconds(() => load(`${server.url}/s/austin`, PAGES[0].holds));
    const figures: Figure[] = [{ label: 'Overview, first after a start', unit: 'ms', samples: [first] }];
    for (const { name, path, holds, search = newFilter, targetMs = 60 } of PAGES) {
      const times: number[] = [];
      for (let round = 0; round < WARM_UP + RUNS; round++) {
        times.push(await milliseconds(() => load(`${server.url}/s/austin${path}?${search(round)}`, holds)));
      }
      const label = `${name}, with a filter not seen before`;
      figures.push({ label, unit: 'ms', samples: times.slice(WARM_UP), target: targetMs });
    }
    return figures;
  } finally {
    await server.stop();
  }
}

/** Each begins a day later and keeps nearly all the years, so that no answer is cached or cheap. */
function newFilter(round: number): string {
  const from = new Date(Date.UTC(2013, 9, 2 + round)).toISOString().slice(0, 10);
  return `from=${from}&to=2025-04-30${TYPES[round % TYPES.length]}`;
}

function newMonth(round: number): string {
  return `period=${new Date(Date.UTC(2015, round)).toISOString().slice(0, 7)}`;
}

async function load(url: string, holds: string): Promise<void> {
  const response = await fetch(url, { redirect: 'error' });
  const html = await response.text();
  if (!response.ok || !html.includes(holds)) throw new Error(`${url} did not give a page with "${holds}".`);
}
