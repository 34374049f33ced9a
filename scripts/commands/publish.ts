import type { Command } from 'commander';
import { changePublishing } from '@/lib/db/shelter-settings';
import { requireShelter } from '@/lib/db/shelters';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { shelterUrl } from '../cli/shelter-url';
import { print } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

export function register(program: Command): void {
  const add = (name: string, published: boolean, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('<slug>', 'the shelter')
      .action((slug: string) =>
        withDatabase(async () => {
          const { id, rowsPublished, synthetic } = await requireShelter(slug);
          await changePublishing(
            id,
            { published, rowsPublished: rowsPublished || synthetic },
            COMMAND_LINE_ACTOR,
          );
          print(
            `${published ? 'Anyone' : 'Only its members'} can now read the figures at ${shelterUrl(slug)}`,
          );
        }),
      );
  add('publish', true, "let anyone read a shelter's figures");
  add('unpublish', false, "let only a shelter's members read it");
}
