import { actorOf } from '@/lib/audit/entry';
import type { User } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { db, type Tx } from '../client';
import { deadLink, findLink, issueLink, type IssuedLink } from './links';
import { changeAccounts } from './lock';
import { logEverywhere, logMembers } from './member-log';
import { requireMember, stillAdmin } from './members';
import { storePassword } from './passwords';
import { requireUser } from './users';

/** Whoever makes a reset link can use it, so it must open nothing that they cannot open already. */
async function mayReset(tx: Tx, issuerId: string, shelterId: number, user: User): Promise<boolean> {
  if (await tx.user.count({ where: { id: issuerId, isOwner: true } })) return true;
  const elsewhere = await tx.membership.count({ where: { userId: user.id, shelterId: { not: shelterId } } });
  return !user.isOwner && elsewhere === 0 && stillAdmin(tx, shelterId, issuerId);
}

function linkMadeFor(user: User): string {
  return `Made a link that sets a new password for ${actorOf(user)}.`;
}

async function replaceLink(
  tx: Tx,
  email: string,
  by?: { shelterId: number; issuerId: string },
): Promise<IssuedLink> {
  await tx.accountLink.deleteMany({ where: { purpose: 'reset', email } });
  return issueLink(tx, 'reset', { email, ...by });
}

export function issueReset(shelterId: number, userId: string, by: User): Promise<IssuedLink> {
  return changeAccounts(async (tx) => {
    const user = await requireMember(tx, shelterId, userId);
    if (await mayReset(tx, by.id, shelterId, user)) {
      await logMembers(tx, shelterId, by, linkMadeFor(user));
      return replaceLink(tx, user.email, { shelterId, issuerId: by.id });
    }
    const message = `${user.name}’s account reaches beyond this shelter, so only the owner of this Homeward can reset it.`;
    throw new Problem('reset_refused', message, 403);
  });
}

async function soleOwner(tx: Tx): Promise<User> {
  const owners = await tx.user.findMany({ where: { isOwner: true } });
  if (owners.length === 1) return owners[0];
  if (owners.length === 0)
    throw new Problem(
      'no_owner',
      'There is no owner yet. Make one with “homeward user add EMAIL --owner”.',
      404,
    );
  throw new Problem(
    'several_owners',
    `Name the owner to recover: ${owners.map(({ email }) => email).join(', ')}.`,
  );
}

/** For the command line, where access to the database is the authority. With no address, for the owner. */
export function issueRecovery(actor: string, email?: string): Promise<IssuedLink & { email: string }> {
  return changeAccounts(async (tx) => {
    const user = email ? await requireUser(tx, email) : await soleOwner(tx);
    await logEverywhere(tx, user, actor, linkMadeFor(user));
    return { ...(await replaceLink(tx, user.email)), email: user.email };
  });
}

/** Checks the issuer's right again: the account may have joined another shelter since the link was made. */
export async function findResetUser(secret: string, tx: Tx = db()): Promise<User | null> {
  const link = await findLink(tx, 'reset', secret);
  const user = link?.email ? await tx.user.findUnique({ where: { email: link.email } }) : null;
  if (!user || !link?.issuerId || !link.shelterId) return user;
  return (await mayReset(tx, link.issuerId, link.shelterId, user)) ? user : null;
}

export function resetPassword(secret: string, password: string): Promise<User> {
  return changeAccounts(async (tx) => {
    const user = await findResetUser(secret, tx);
    if (!user) throw deadLink('reset');
    await storePassword(tx, user, password);
    return user;
  });
}
