import { InvalidArgumentError, type Command } from 'commander';
import { undoImport } from '@/lib/db/imports/undo';
import { requireShelter } from '@/lib/db/shelters';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { print } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

export function register(program: Command): void {
  program
    .command('undo')
    .description('take back an import')
    .argument('[import]', 'its number; by default the latest', importNumber)
    .requiredOption('--shelter <slug>', 'the shelter')
    .action((wanted: number | undefined, { shelter }: { shelter: string }) =>
      withDatabase(async () => {
        const number = await undoImport(await requireShelter(shelter), wanted, COMMAND_LINE_ACTOR);
        print(`Import ${number} is undone. The figures are what they would have been without it.`);
      }),
    );
}

function importNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give the import's number, as the history shows it.");
}
