import { runHomeward, startHomeward } from '../../cli/run-homeward';
import { type Figure, milliseconds, newDatabase } from '../topic';

const RUNS = 5;

/** With the dependencies installed and the build made. */
export async function run(scratch: string): Promise<Figure[]> {
  const first: number[] = [];
  const later: number[] = [];
  const query: number[] = [];
  await secondsToStart(newDatabase(scratch));
  for (let round = 0; round < RUNS; round++) {
    const settings = newDatabase(scratch);
    first.push(await secondsToStart(settings));
    later.push(await secondsToStart(settings));
    const args = ['query', 'measure=intakes&by=year', '--shelter', 'sample'];
    query.push((await milliseconds(() => runHomeward(args, settings))) / 1000);
  }
  return [
    { label: 'Start with a new database and the sample', unit: 's', samples: first },
    { label: 'A later start', unit: 's', samples: later },
    { label: '`homeward query` with no server running', unit: 's', samples: query },
  ];
}

async function secondsToStart(settings: Record<string, string>): Promise<number> {
  const start = performance.now();
  const server = await startHomeward(settings);
  const elapsed = performance.now() - start;
  await server.stop();
  return elapsed / 1000;
}
