import { realDataPath } from '@/lib/db/testing/real-data';
import { isoDay, toDay } from '@/lib/domain/time';
import { runHomeward, startHomeward } from '../../cli/run-homeward';
import { type Figure, milliseconds, newDatabase } from '../topic';

const QUERY = 'query?measure=intakes,outcomes,median_days&by=month,animal_type';
const ONE_STAY =
  'Animal ID,Type,Intake Date,Intake Type,Outcome Date,Outcome Type\nB1,Dog,2025-04-01,Stray,2025-04-03,Adoption\n';

/** Each begins a day later, so that no answer is one seen before. */
function from(round: number): string {
  return `from=${isoDay(toDay(2013, 10, 1 + round))}`;
}

/** The production server on the embedded database, with a token, from the request to the last byte. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = newDatabase(scratch);
  const homeward = async (...args: string[]): Promise<string> =>
    (await runHomeward([...args, '--shelter', 'austin'], settings)).stdout.trim();
  await homeward('import', realDataPath('data', 'austin-archive'));
  const server = await startHomeward(settings);
  try {
    const reads = await homeward('token', 'add', 'reads');
    const posts = await homeward('token', 'add', 'posts', '--kind', 'import');
    const call = async (address: string, body?: string): Promise<string> => {
      const response = await fetch(`${server.url}/api/v1/shelters/austin/${address}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${body ? posts : reads}` },
        body,
      });
      if (!response.ok) throw new Error(`${address} answered ${await response.text()}`);
      return response.text();
    };
    const everyPage = async (): Promise<void> => {
      for (let cursor: string | null = ''; cursor !== null;)
        cursor = JSON.parse(await call(`stays?limit=5000&cursor=${cursor}`)).next;
    };
    const cases: [string, number, (round: number) => Promise<unknown>][] = [
      ['the first figure after a start', 1, () => call('query?measure=intakes')],
      ['three measures by month and type, as JSON', 40, (round) => call(`${QUERY}&${from(round)}`)],
      ['the same as CSV', 40, (round) => call(`${QUERY}&format=csv&${from(40 + round)}`)],
      ['the first page of stays after a start', 1, () => call('stays')],
      ['a page of 1,000 stays', 40, (round) => call(`stays?${from(round)}`)],
      ['all stays, in pages of 5,000', 3, everyPage],
      ['all stays, as one CSV', 3, () => call('stays?format=csv')],
      ['importing one stay', 3, (round) => call('imports', ONE_STAY.replace('B1', `B${round}`))],
    ];
    const figures: Figure[] = [];
    for (const [label, runs, work] of cases) {
      const samples: number[] = [];
      for (let round = 0; round < runs; round++) samples.push(await milliseconds(() => work(round)));
      figures.push({ label: `API: ${label}`, unit: 'ms', samples });
    }
    return figures;
  } finally {
    await server.stop();
  }
}
