import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { realDataPath } from '@/lib/db/testing/real-data';
import { isoDay, toDay } from '@/lib/domain/time';
import { runHomeward } from '../../cli/run-homeward';
import { type Figure, milliseconds, newDatabase } from '../topic';

const RUNS = 3;
const [SERIES, DAYS] = [10, 4383];

/** Twelve years of made-up daily values, the length of Austin's archive. */
function weather(): string {
  const columns = Array.from({ length: SERIES }, (_, at) => at + 1);
  const rows = Array.from({ length: DAYS }, (_, day) => [
    isoDay(toDay(2013, 1, 1) + day),
    ...columns.map((column) => (30 * Math.sin(day / column)).toFixed(1)),
  ]);
  return [['date', ...columns.map((column) => `Gauge ${column}`)], ...rows].join('\n');
}

/** Each is the whole command, from launch to exit, on the embedded database with austin-archive in it. */
export async function run(scratch: string): Promise<Figure[]> {
  const settings = newDatabase(scratch);
  const homeward = (...args: string[]): Promise<unknown> =>
    runHomeward([...args, '--shelter', 'austin'], settings);
  async function timed(label: string, args: string[], after?: string): Promise<Figure> {
    const samples: number[] = [];
    while (samples.length < RUNS) {
      samples.push((await milliseconds(() => homeward(...args))) / 1000);
      if (after && samples.length < RUNS) await homeward(after);
    }
    return { label, unit: 's', samples };
  }
  await homeward('import', realDataPath('data', 'austin-archive'));
  const file = path.join(scratch, 'weather.csv');
  writeFileSync(file, weather());

  const figures = [
    await timed('A command that only lists series, for comparison', ['series', 'list']),
    await timed(`Import of ${SERIES} daily series over 12 years`, ['series', 'add', file], 'undo'),
  ];
  for (const per of ['day', 'stay']) {
    for (const format of ['csv', 'parquet']) {
      const args = ['table', path.join(scratch, `table.${format}`), '--per', per];
      figures.push(await timed(`Analysis table by ${per}, with those series, as ${format}`, args));
    }
  }
  return figures;
}
