import type { PendingInvitation, User } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { db, type Tx } from '../client';
import { deadLink, findLink, issueLink, type IssuedLink } from './links';
import { changeAccounts } from './lock';
import { logMembers } from './member-log';
import { stillAdmin } from './members';
import { storePassword } from './passwords';
import { createUser } from './users';

export interface Invitation extends PendingInvitation {
  shelter: { id: number; slug: string; name: string };
  /** The account that already has this address. */
  userId: string | null;
}

/** Replaces an earlier invitation to the same address. */
export function invite(
  shelterId: number,
  { email, role }: Pick<Invitation, 'email' | 'role'>,
  by: User,
): Promise<IssuedLink> {
  return changeAccounts(async (tx) => {
    if (await tx.membership.count({ where: { shelterId, user: { email } } })) {
      throw new Problem(
        'already_member',
        `${email} is already a member. Change their role in the list.`,
        409,
      );
    }
    await tx.accountLink.deleteMany({ where: { purpose: 'invitation', shelterId, email } });
    await logMembers(tx, shelterId, by, `Invited ${email} as ${role}.`);
    return issueLink(tx, 'invitation', { shelterId, email, role, issuerId: by.id });
  });
}

export async function listInvitations(shelterId: number): Promise<PendingInvitation[]> {
  const links = await db().accountLink.findMany({
    where: { purpose: 'invitation', shelterId, expiresAt: { gt: new Date() } },
    orderBy: { email: 'asc' },
  });
  return links.flatMap(({ id, email, role, expiresAt }) =>
    email && role ? { id, email, role, expiresAt } : [],
  );
}

export function withdrawInvitation(shelterId: number, id: string, by: User): Promise<void> {
  return changeAccounts(async (tx) => {
    const link = await tx.accountLink.findFirst({ where: { purpose: 'invitation', shelterId, id } });
    if (!link) return;
    await tx.accountLink.deleteMany({ where: { id } });
    await logMembers(tx, shelterId, by, `Withdrew the invitation to ${link.email}.`);
  });
}

export async function findInvitation(secret: string, tx: Tx = db()): Promise<Invitation | null> {
  const link = await findLink(tx, 'invitation', secret);
  if (!link?.email || !link.role || !link.shelterId || !link.issuerId) return null;
  if (!(await stillAdmin(tx, link.shelterId, link.issuerId))) return null;
  const { id, email, role, expiresAt } = link;
  const shelter = await tx.shelter.findUniqueOrThrow({
    where: { id: link.shelterId },
    select: { id: true, slug: true, name: true },
  });
  const user = await tx.user.findUnique({ where: { email } });
  return { id, email, role, expiresAt, shelter, userId: user?.id ?? null };
}

function accept(
  secret: string,
  joiner: (tx: Tx, invitation: Invitation) => Promise<User>,
): Promise<Invitation> {
  return changeAccounts(async (tx) => {
    const invitation = await findInvitation(secret, tx);
    if (!invitation) throw deadLink('invitation');
    const user = await joiner(tx, invitation);
    const data = { shelterId: invitation.shelter.id, userId: user.id, role: invitation.role };
    const { count } = await tx.membership.createMany({ data, skipDuplicates: true });
    if (count > 0) await logMembers(tx, data.shelterId, user, `Joined as ${data.role}, by invitation.`);
    await tx.accountLink.deleteMany({ where: { id: invitation.id } });
    return invitation;
  });
}

function signInAs(email: string): Problem {
  return new Problem(
    'wrong_account',
    `This invitation is for ${email}. Sign in to that account, then open the link again.`,
    409,
  );
}

/** The admin who made the link has seen it, so it never touches an account that exists. */
export function acceptWithNewAccount(secret: string, name: string, password: string): Promise<Invitation> {
  return accept(secret, async (tx, { email, userId }) => {
    if (userId) throw signInAs(email);
    const user = await createUser(tx, { name, email, isOwner: false });
    await storePassword(tx, user, password);
    return user;
  });
}

export function acceptAsUser(secret: string, user: User): Promise<Invitation> {
  return accept(secret, async (_tx, { email, userId }) => {
    if (userId !== user.id) throw signInAs(email);
    return user;
  });
}
