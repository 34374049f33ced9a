import type { Command } from 'commander';
import { requireShelter, type Shelter } from '@/lib/db/shelters';
import { dropReader, issueReader } from '@/lib/db/warehouse/readers';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { note, print } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

export function register(program: Command): void {
  const reader = program.command('reader').description("manage a shelter's read-only PostgreSQL login");
  const add = (name: string, description: string, work: (shelter: Shelter) => Promise<void>): Command =>
    reader
      .command(name)
      .description(description)
      .requiredOption('--shelter <slug>', 'the shelter')
      .action(({ shelter }: { shelter: string }) =>
        withDatabase(async () => work(await requireShelter(shelter))),
      );

  add('add', 'make the login, or give it a new password, and print its address', async (shelter) => {
    print(await issueReader(shelter, COMMAND_LINE_ACTOR));
    note(
      `It reads the views of the schema analytics, for ${shelter.slug} alone. The password cannot be shown again.`,
    );
  });
  add('remove', 'drop the login', async (shelter) => {
    await dropReader(shelter, COMMAND_LINE_ACTOR);
    print(`Dropped the database reader of ${shelter.slug}.`);
  });
}
