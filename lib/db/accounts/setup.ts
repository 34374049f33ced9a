import { guessesAt, limitGuesses } from '@/lib/auth/guess-limit';
import { configuredOrigin } from '@/lib/auth/origin';
import type { User } from '@/lib/auth/rights';
import { sameSecret } from '@/lib/auth/secrets';
import { Problem } from '@/lib/domain/problem';
import { db, type Tx } from '../client';
import { deadLink, findLink, issueLink } from './links';
import { changeAccounts } from './lock';
import { storePassword } from './passwords';
import { createUser } from './users';

const SHORTEST_SETUP_TOKEN = 16;

export async function hasOwner(tx: Tx = db()): Promise<boolean> {
  return (await tx.user.count({ where: { isOwner: true } })) > 0;
}

/** The link that makes the owner, or null once there is one. A setup token stands in for its secret, and is never printed. */
export async function createSetupLink(baseUrl: string): Promise<string | null> {
  if (await hasOwner()) return null;
  const path = process.env.HOMEWARD_SETUP_TOKEN ? '/setup' : (await issueLink(db(), 'setup')).path;
  return new URL(path, configuredOrigin() ?? baseUrl).href;
}

async function requireSetupSecret(secret: string): Promise<void> {
  if (await findLink(db(), 'setup', secret)) return;
  const token = process.env.HOMEWARD_SETUP_TOKEN;
  if (!token) throw deadLink('setup');
  if (token.length < SHORTEST_SETUP_TOKEN) {
    const message = `HOMEWARD_SETUP_TOKEN is too short to be safe. Give it at least ${SHORTEST_SETUP_TOKEN} characters, and restart.`;
    throw new Problem('bad_setting', message, 500);
  }
  if (await limitGuesses([guessesAt('setup')], async () => sameSecret(secret, token))) return;
  throw new Problem(
    'wrong_setup_token',
    'That is not the setup token. Copy it from the setting HOMEWARD_SETUP_TOKEN.',
    401,
  );
}

async function requireNoOwner(tx?: Tx): Promise<void> {
  if (await hasOwner(tx))
    throw new Problem('has_owner', 'This Homeward already has an owner. Sign in instead.', 409);
}

export async function createOwner(
  secret: string,
  person: { name: string; email: string; password: string },
): Promise<User> {
  await requireNoOwner();
  await requireSetupSecret(secret);
  return changeAccounts(async (tx) => {
    await requireNoOwner(tx);
    const { name, email, password } = person;
    // The command line may have added this person to a shelter already.
    const { count } = await tx.user.updateMany({ where: { email }, data: { name, isOwner: true } });
    const owner = count
      ? await tx.user.findUniqueOrThrow({ where: { email } })
      : await createUser(tx, { name, email, isOwner: true });
    await storePassword(tx, owner, password);
    await tx.accountLink.deleteMany({ where: { purpose: 'setup' } });
    return owner;
  });
}
