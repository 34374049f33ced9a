import { Option, type Command } from 'commander';
import { emailField, nameField, roleField } from '@/lib/auth/fields';
import { configuredOrigin } from '@/lib/auth/origin';
import { ROLES } from '@/lib/auth/rights';
import type { IssuedLink } from '@/lib/db/accounts/links';
import { issueRecovery } from '@/lib/db/accounts/resets';
import { addUser, listUsers, removeUser } from '@/lib/db/accounts/users';
import { requireShelter } from '@/lib/db/shelters';
import { Problem } from '@/lib/domain/problem';
import { countOf } from '@/lib/format/numbers';
import { readInput } from '@/lib/forms/answer-form';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { harmless, print, printJson } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

interface AddOptions {
  name?: string;
  owner?: boolean;
  shelter?: string;
  role: string;
}

function printLink(email: string, { path, days }: IssuedLink): void {
  print(
    `This link sets a new password for ${email}. It works once, for ${countOf(days, 'day')}, while Homeward runs:`,
  );
  print((configuredOrigin() ?? `http://127.0.0.1:${process.env.PORT || 3000}`) + path);
}

async function add(address: string, options: AddOptions): Promise<void> {
  const email = readInput(address, emailField);
  const name = readInput(options.name ?? email.split('@')[0], nameField);
  const role = readInput(options.role, roleField);
  if (!options.owner && !options.shelter)
    throw new Problem('no_grant', 'Say what the account is for: --shelter SLUG or --owner.');
  await withDatabase(async () => {
    const shelter = options.shelter ? await requireShelter(options.shelter) : null;
    const link = await addUser(
      { name, email },
      shelter ? { shelterId: shelter.id, role } : 'owner',
      COMMAND_LINE_ACTOR,
    );
    print(`${email} is now ${shelter ? `${role} of ${shelter.slug}` : 'an owner'}.`);
    if (link) printLink(email, link);
  });
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const users = (await withDatabase(listUsers)).map(({ email, name, isOwner, memberships }) => ({
    email,
    name,
    owner: isOwner,
    shelters: memberships.map(({ role, shelter }) => ({ slug: shelter.slug, role })),
  }));
  if (json) return printJson({ users });
  if (users.length === 0)
    return print('There are no accounts yet. Make the owner with “homeward user add EMAIL --owner”.');
  const width = Math.max(...users.map(({ email }) => email.length));
  for (const { email, name, owner, shelters } of users) {
    const roles = [...(owner ? ['owner'] : []), ...shelters.map(({ slug, role }) => `${role} of ${slug}`)];
    print(`${email.padEnd(width)}  ${harmless(name)}: ${roles.join(', ')}`);
  }
}

async function remove(address: string, options: { force?: boolean }): Promise<void> {
  const email = readInput(address, emailField);
  await withDatabase(() => removeUser(email, COMMAND_LINE_ACTOR, options));
  print(`Removed ${email}.`);
}

async function recover(address?: string): Promise<void> {
  const email = readInput(address, emailField.optional());
  const link = await withDatabase(() => issueRecovery(COMMAND_LINE_ACTOR, email));
  printLink(link.email, link);
}

export function register(program: Command): void {
  const user = program.command('user').description('add, list, remove and recover accounts');
  user
    .command('add <email>')
    .description('make an account, or give one a role')
    .option('--name <name>', 'the person’s name')
    .option('--shelter <slug>', 'the shelter to join')
    .addOption(new Option('--role <role>', 'the role in that shelter').choices(ROLES).default('viewer'))
    .addOption(new Option('--owner', 'give every right in every shelter').conflicts(['shelter', 'role']))
    .action(add);
  user
    .command('list')
    .description('list accounts and their roles')
    .option('--json', 'print JSON')
    .action(list);
  user
    .command('remove <email>')
    .description('delete an account')
    .option('--force', 'even if it is a shelter’s only admin')
    .action(remove);
  user
    .command('recover [email]')
    .description('print a link that sets a password, by default the owner’s')
    .action(recover);
}
