import { statSync } from 'node:fs';
import path from 'node:path';
import { realDataPath } from '@/lib/db/testing/real-data';
import { runHomeward } from '../../cli/run-homeward';
import { measureCommand } from '../memory';
import { type Settings, withPostgres } from '../stage';
import { type Figure, newDatabase, repeat } from '../topic';

const RUNS = 3;

async function figuresOf(label: string, args: string[], settings: Settings): Promise<Figure[]> {
  const runs = await repeat(RUNS, () => measureCommand(args, settings));
  return [
    { label, unit: 's', samples: runs.map(({ seconds }) => seconds) },
    { label: 'Its peak memory', unit: 'MB', samples: runs.map(({ peakMegabytes }) => peakMegabytes) },
  ];
}

/** Whole commands. The backup goes from the embedded database to PostgreSQL, and back. */
export async function run(scratch: string): Promise<Figure[]> {
  const file = path.join(scratch, 'backup.tar.gz');
  const [backUp, restore] = [
    ['backup', file, '--overwrite'],
    ['restore', file, '--replace'],
  ];
  const embedded = newDatabase(scratch);
  await runHomeward(['import', realDataPath('data', 'austin-archive'), '--shelter', 'austin'], embedded);
  return [
    ...(await figuresOf('Backup of austin-archive, embedded database', backUp, embedded)),
    { label: 'Size of that backup', unit: 'MB', samples: [statSync(file).size / 1e6] },
    ...(await withPostgres(async (postgres) => [
      ...(await figuresOf('Restore of it on PostgreSQL', restore, postgres)),
      ...(await figuresOf('Backup of it from PostgreSQL', backUp, postgres)),
    ])),
    ...(await figuresOf('Restore of it on the embedded database', restore, embedded)),
  ];
}
