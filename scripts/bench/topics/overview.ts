import { realDataPath } from '@/lib/db/testing/real-data';
import { runHomeward, startHomeward } from '../../cli/run-homeward';
import { type Figure, milliseconds, newDatabase } from '../topic';

const WARM_UP = 20;
const RUNS = 60;
const TYPES = ['', '&animal_type=Dog', '&animal_type=Cat', '&animal_type=Dog&animal_type=Cat'];

/** The production server on the embedded database, from the request to the last byte of the page. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = newDatabase(scratch);
  const files = realDataPath('data', 'austin-archive');
  await runHomeward(['import', files, '--shelter', 'austin', '--publish'], settings);

  const server = await startHomeward(settings);
  try {
    const times: number[] = [];
    for (let round = 0; round < WARM_UP + RUNS; round++) {
      times.push(await milliseconds(() => load(`${server.url}/s/austin?${newFilter(round)}`)));
    }
    return [
      { label: 'Overview of austin-archive, first after a start', unit: 'ms', samples: times.slice(0, 1) },
      {
        label: 'Overview with a filter not seen before',
        unit: 'ms',
        samples: times.slice(WARM_UP),
        target: 50,
      },
    ];
  } finally {
    await server.stop();
  }
}

/** Each begins a day later and keeps nearly all the years, so that no answer is cached or cheap. */
function newFilter(round: number): string {
  const from = new Date(Date.UTC(2013, 9, 2 + round)).toISOString().slice(0, 10);
  return `from=${from}&to=2025-04-30${TYPES[round % TYPES.length]}`;
}

async function load(url: string): Promise<void> {
  const response = await fetch(url, { redirect: 'error' });
  const html = await response.text();
  if (!response.ok || !html.includes('most adoptions')) throw new Error(`${url} did not give the overview.`);
}
