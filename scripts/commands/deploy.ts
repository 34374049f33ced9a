import type { Command } from 'commander';
import { print } from '../cli/terminal';
import { prepareDatabase } from '../deploy/prepare-database';

export function register(program: Command): void {
  program
    .command('deploy', { hidden: true })
    .description('the last step of a build on Vercel: migrate, and load the sample the first time')
    .action(async () => print(await prepareDatabase()));
}
