import { randomUUID } from 'node:crypto';
import { actorOf } from '@/lib/audit/entry';
import type { Role, User } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { db, type Tx } from '../client';
import { issueLink, type IssuedLink } from './links';
import { changeAccounts } from './lock';
import { logEverywhere, logMembers } from './member-log';
import { requireAnotherAdmin } from './members';
import { revokeCredentials } from './passwords';

export interface ListedUser extends User {
  memberships: { role: Role; shelter: { slug: string } }[];
}

export function createUser(tx: Tx, { name, email, isOwner }: Omit<User, 'id'>): Promise<User> {
  return tx.user.create({ data: { id: randomUUID(), name, email, isOwner } });
}

export async function requireUser(tx: Tx, email: string): Promise<User> {
  const user = await tx.user.findUnique({ where: { email } });
  if (user) return user;
  throw new Problem(
    'user_not_found',
    `No account has the address ${email}. “homeward user list” shows them all.`,
    404,
  );
}

export function listUsers(): Promise<ListedUser[]> {
  return db().user.findMany({
    include: {
      memberships: {
        select: { role: true, shelter: { select: { slug: true } } },
        orderBy: { shelterId: 'asc' },
      },
    },
    orderBy: [{ isOwner: 'desc' }, { email: 'asc' }],
  });
}

type Grant = 'owner' | { shelterId: number; role: Role };

/**
 * For the command line. Where the account gains a shelter or becomes an owner, its password is replaced by the link
 * returned: addresses are unverified, so another shelter's admin may have chosen the old one.
 */
export function addUser(
  { name, email }: Pick<User, 'name' | 'email'>,
  grant: Grant,
  actor: string,
): Promise<IssuedLink | null> {
  return changeAccounts(async (tx) => {
    const existing = await tx.user.findUnique({ where: { email } });
    const user = existing ?? (await createUser(tx, { name, email, isOwner: false }));
    const userId = user.id;
    const hadReach =
      user.isOwner ||
      (grant !== 'owner' &&
        (await tx.membership.count({ where: { shelterId: grant.shelterId, userId } })) > 0);
    if (grant === 'owner') {
      const owner = await tx.user.update({ where: { id: userId }, data: { isOwner: true } });
      if (!user.isOwner)
        await logEverywhere(
          tx,
          owner,
          actor,
          `Made ${actorOf(user)} an owner, with every right in every shelter.`,
        );
      await tx.accountLink.deleteMany({ where: { purpose: 'setup' } });
    } else {
      const { shelterId, role } = grant;
      if (role !== 'admin') await requireAnotherAdmin(tx, shelterId, userId);
      await tx.membership.upsert({
        where: { shelterId_userId: { shelterId, userId } },
        create: { shelterId, userId, role },
        update: { role },
      });
      await logMembers(tx, shelterId, actor, `Gave ${actorOf(user)} the role of ${role}.`);
    }
    if (hadReach) return null;
    await revokeCredentials(tx, user);
    return issueLink(tx, 'reset', { email });
  });
}

/** For the command line. `force` lets a shelter's last admin go; the last owner never can. */
export function removeUser(email: string, actor: string, { force = false } = {}): Promise<void> {
  return changeAccounts(async (tx) => {
    const user = await requireUser(tx, email);
    if (user.isOwner && (await tx.user.count({ where: { isOwner: true } })) === 1) {
      const message = `${email} is the only owner. First make another with “homeward user add EMAIL --owner”.`;
      throw new Problem('last_owner', message, 409);
    }
    const memberships = force ? [] : await tx.membership.findMany({ where: { userId: user.id } });
    for (const { shelterId } of memberships) await requireAnotherAdmin(tx, shelterId, user.id);
    await logEverywhere(tx, user, actor, `Deleted the account of ${actorOf(user)}.`);
    await tx.accountLink.deleteMany({ where: { email } });
    await tx.user.delete({ where: { id: user.id } });
  });
}
