import { realDataPath } from '@/lib/db/testing/real-data';
import { runHomeward } from '../../cli/run-homeward';
import { type Figure, milliseconds, newDatabase } from '../topic';

const RUNS = 5;

/** The embedded database runs in the command's process, so its memory is counted too. */
const REPORT_PEAK = `process.on('exit', () => console.error('peak KiB', process.resourceUsage().maxRSS))`;

/** The whole command, from launch to exit, on a database that holds only the sample. */
export async function run(scratch: string): Promise<Figure[]> {
  const args = ['import', realDataPath('data', 'austin-archive'), '--shelter', 'austin'];
  const seconds: number[] = [];
  const megabytes: number[] = [];
  for (let round = 0; round < RUNS; round++) {
    const settings = newDatabase(scratch);
    await runHomeward(['seed'], settings);
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
    const elapsed = await milliseconds(async () => {
      const { stderr } = await runHomeward(args, { ...settings, NODE_OPTIONS });
      megabytes.push((Number(stderr.split('peak KiB').at(-1)) * 1024) / 1e6);
    });
    seconds.push(elapsed / 1000);
  }
  return [
    { label: 'Import of austin-archive, embedded database', unit: 's', samples: seconds, target: 8 },
    { label: 'Its peak resident memory, database included', unit: 'MB', samples: megabytes, target: 600 },
  ];
}
