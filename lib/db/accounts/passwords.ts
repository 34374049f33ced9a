import { randomUUID } from 'node:crypto';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import { guessesAt, limitGuesses } from '@/lib/auth/guess-limit';
import type { User } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { db, type Tx } from '../client';
import { changeAccounts } from './lock';

/** Whoever had the account's password, a session or a reset link is out. */
export async function revokeCredentials(
  tx: Tx,
  { id: userId, email }: Pick<User, 'id' | 'email'>,
): Promise<void> {
  await tx.session.deleteMany({ where: { userId } });
  await tx.accountLink.deleteMany({ where: { purpose: 'reset', email } });
  await tx.account.deleteMany({ where: { userId } });
}

export async function storePassword(
  tx: Tx,
  user: Pick<User, 'id' | 'email'>,
  password: string,
): Promise<void> {
  const userId = user.id;
  await revokeCredentials(tx, user);
  // The row that better-auth's own sign-up writes, which could not share our transaction.
  await tx.account.create({
    data: {
      id: randomUUID(),
      userId,
      accountId: userId,
      providerId: 'credential',
      password: await hashPassword(password),
    },
  });
}

export async function changePassword(user: User, current: string, password: string): Promise<void> {
  const hash = (await db().account.findFirst({ where: { userId: user.id } }))?.password;
  const right =
    hash &&
    (await limitGuesses([guessesAt(`user:${user.id}`)], () => verifyPassword({ hash, password: current })));
  if (!right) throw new Problem('wrong_password', 'That is not your current password. Type it again.');
  await changeAccounts((tx) => storePassword(tx, user, password));
}
