import { realDataPath } from '@/lib/db/testing/real-data';
import { runHomeward } from '../../cli/run-homeward';
import { measureCommand } from '../memory';
import { newDatabase, repeat, type Figure } from '../topic';

/** Each on an embedded database that holds only the sample. */
export async function run(scratch: string): Promise<Figure[]> {
  const importOf = (folder: string): ReturnType<typeof measureCommand> => {
    const settings = newDatabase(scratch);
    const args = ['import', realDataPath('data', folder), '--shelter', 'own'];
    return runHomeward(['seed'], settings).then(() => measureCommand(args, settings));
  };
  const [austin, sonoma] = [
    await repeat(5, () => importOf('austin-archive')),
    await repeat(3, () => importOf('sonoma')),
  ];
  return [
    {
      label: 'Import of austin-archive',
      unit: 's',
      samples: austin.map(({ seconds }) => seconds),
      target: 8,
    },
    {
      label: 'Its peak memory, database included',
      unit: 'MB',
      samples: austin.map(({ peakMegabytes }) => peakMegabytes),
      target: 600,
    },
    { label: 'Import of sonoma', unit: 's', samples: sonoma.map(({ seconds }) => seconds) },
  ];
}
