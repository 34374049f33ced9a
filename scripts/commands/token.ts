import { Option, type Command } from 'commander';
import { TOKEN_KINDS, type TokenKind } from '@/lib/auth/token';
import { requireShelter, type Shelter } from '@/lib/db/shelters';
import { createToken, listTokens, revokeToken } from '@/lib/db/tokens';
import { formatInstant } from '@/lib/format/dates';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { harmless, note, print, printJson } from '../cli/terminal';
import { textTable } from '../cli/text-table';
import { withDatabase } from '../cli/with-database';

export function register(program: Command): void {
  const token = program.command('token').description("manage a shelter's API tokens");
  const add = (usage: string, description: string): Command =>
    token.command(usage).description(description).requiredOption('--shelter <slug>', 'the shelter');

  add('add <name>', 'make a token, and print it this once')
    .addOption(new Option('--kind <kind>', 'what it may do').choices(TOKEN_KINDS).default('read'))
    .action((name: string, { shelter, kind }: { shelter: string; kind: TokenKind }) =>
      withDatabase(async () => {
        const { id } = await requireShelter(shelter);
        print(await createToken(id, { name, kind }, COMMAND_LINE_ACTOR));
        note('Send it as the header "Authorization: Bearer TOKEN". It cannot be shown again.');
      }),
    );

  add('list', 'list the tokens, without their secrets')
    .option('--json', 'print JSON')
    .action(({ shelter, json }: { shelter: string; json?: boolean }) =>
      withDatabase(async () => list(await requireShelter(shelter), json)),
    );

  add('revoke <name>', 'end a token at once').action((name: string, { shelter }: { shelter: string }) =>
    withDatabase(async () => {
      await revokeToken((await requireShelter(shelter)).id, name, COMMAND_LINE_ACTOR);
      print(harmless(`Revoked the token "${name}".`));
    }),
  );
}

async function list({ id, slug, timeZone }: Shelter, json = false): Promise<void> {
  const tokens = await listTokens(id);
  if (json) return printJson(tokens);
  if (tokens.length === 0)
    return print(`There are no tokens. Make one with: homeward token add NAME --shelter ${slug}`);
  const headings = ['Name', 'Kind', 'Ends in', 'Made by', 'Last used'];
  const rows = tokens.map(({ name, kind, hint, createdBy, lastUsedAt }) => [
    name,
    kind,
    hint,
    createdBy,
    lastUsedAt ? formatInstant(lastUsedAt, timeZone) : 'never',
  ]);
  print(textTable([headings, ...rows], headings.length));
}
