import { withConnection } from '@/lib/db/connection';
import { createEmptyDatabase } from '@/lib/db/testing/databases';
import { realDataPath } from '@/lib/db/testing/real-data';
import { TABLE_NAMES } from '@/lib/warehouse/tables';
import { runHomeward } from '../../cli/run-homeward';
import { type Figure, milliseconds } from '../topic';

const RUNS = 5;

/**
 * Every column and row of each view, worked out by the database and not sent. It is the PostgreSQL server of
 * `TEST_DATABASE_URL`, or else the embedded database, straight after the import and with its default settings.
 */
export async function run(): Promise<Figure[]> {
  const { url, close } = await createEmptyDatabase();
  const engine = process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'the embedded database';
  try {
    const files = realDataPath('data', 'austin-archive');
    await runHomeward(['import', files, '--shelter', 'austin'], { DATABASE_URL: url, DIRECT_URL: '' });
    return await withConnection(url, async (client) => {
      const figures: Figure[] = [];
      for (const name of TABLE_NAMES) {
        const select = (): Promise<unknown> =>
          client.query(
            `EXPLAIN (ANALYZE, TIMING OFF) SELECT * FROM analytics.${name} WHERE shelter = 'austin'`,
          );
        const samples: number[] = [];
        while (samples.length < RUNS) samples.push(await milliseconds(select));
        figures.push({ label: `View ${name}, on ${engine}`, unit: 'ms', samples, target: 1000 });
      }
      return figures;
    });
  } finally {
    await close();
  }
}
