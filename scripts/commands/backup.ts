import type { Command } from 'commander';
import { backUp } from '@/lib/db/backup/back-up';
import { directUrl } from '@/lib/db/database-url';
import { formatBytes } from '@/lib/format/numbers';
import { describeContents } from '../cli/describe-contents';
import { harmless, print } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

export function register(program: Command): void {
  program
    .command('backup')
    .description('write everything to one file, also while the server runs')
    .argument('<file>', 'such as homeward-2027-01-31.tar.gz')
    .option('--overwrite', 'replace the file if it exists, once the new one is whole')
    .action((file: string, options: { overwrite?: boolean }) =>
      withDatabase(async () => {
        const { bytes, ...contents } = await backUp(directUrl(), file, options);
        print(harmless(`Backed up ${describeContents(contents)} to ${file} (${formatBytes(bytes)}).`));
        print('It holds every record and the hashes of passwords, so keep it private.');
      }),
    );
}
