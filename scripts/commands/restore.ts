import type { Command } from 'commander';
import { madeOn } from '@/lib/backup/manifest';
import { checkBackup, restore } from '@/lib/db/backup/restore';
import { rebuildOutdated } from '@/lib/db/checks/rebuild';
import { directUrl } from '@/lib/db/database-url';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { describeContents } from '../cli/describe-contents';
import { harmless, note, print } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

export function register(program: Command): void {
  program
    .command('restore')
    .description('bring back everything from a backup, whole or not at all')
    .argument('<file>', 'a file that homeward backup wrote')
    .option('--replace', 'lose all that the database holds now')
    .option('--dry-run', 'check that the file is whole, and touch no database')
    .action(async (file: string, { replace, dryRun }: { replace?: boolean; dryRun?: boolean }) => {
      const backup = await checkBackup(file);
      const found = harmless(`${file} is a whole backup, made on ${madeOn(backup.manifest)}.`);
      if (dryRun) return print(found);
      note(`${found} Restoring…`);
      const contents = await withDatabase(async () => {
        const restored = await restore(directUrl(), backup, { actor: COMMAND_LINE_ACTOR, replace });
        await rebuildOutdated();
        return restored;
      });
      print(
        `Restored ${describeContents(contents)}. Everyone signs in again, with the password that they had then.`,
      );
    });
}
