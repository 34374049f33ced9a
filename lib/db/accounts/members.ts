import { actorOf } from '@/lib/audit/entry';
import type { Member, Role, User } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { db, type Tx } from '../client';
import { changeAccounts } from './lock';
import { logMembers } from './member-log';

export async function listMembers(shelterId: number): Promise<Member[]> {
  const rows = await db().membership.findMany({
    where: { shelterId },
    include: { user: true },
    orderBy: { user: { name: 'asc' } },
  });
  return rows.map(({ role, user: { id, name, email, isOwner } }) => ({ id, name, email, isOwner, role }));
}

export async function requireMember(tx: Tx, shelterId: number, userId: string): Promise<User> {
  const user = await tx.user.findFirst({ where: { id: userId, memberships: { some: { shelterId } } } });
  if (user) return user;
  throw new Problem(
    'member_not_found',
    'That person is no longer a member of this shelter. Reload the page.',
    404,
  );
}

/** Whether a link that this person made for the shelter still has their authority behind it. */
export async function stillAdmin(tx: Tx, shelterId: number, userId: string): Promise<boolean> {
  const admin = { memberships: { some: { shelterId, role: 'admin' as const } } };
  return (await tx.user.count({ where: { id: userId, OR: [{ isOwner: true }, admin] } })) > 0;
}

export async function requireAnotherAdmin(tx: Tx, shelterId: number, userId: string): Promise<void> {
  const admins = await tx.membership.findMany({
    where: { shelterId, role: 'admin' },
    include: { user: true, shelter: true },
  });
  const [only] = admins;
  if (admins.length !== 1 || only.userId !== userId) return;
  const message = `${only.user.name} is the only admin of ${only.shelter.name}. Make someone else an admin first.`;
  throw new Problem('last_admin', message, 409);
}

/** An account with no shelter could read nothing, and no admin could reset it if its user were invited back. */
export async function deleteStrandedUsers(tx: Tx): Promise<void> {
  const stranded = await tx.user.findMany({ where: { isOwner: false, memberships: { none: {} } } });
  await tx.accountLink.deleteMany({
    where: { purpose: 'reset', email: { in: stranded.map(({ email }) => email) } },
  });
  await tx.user.deleteMany({ where: { id: { in: stranded.map(({ id }) => id) } } });
}

/** A null role removes the member. Only the owner, who can still run the shelter, may leave it without an admin. */
export function changeMember(shelterId: number, userId: string, role: Role | null, by: User): Promise<void> {
  return changeAccounts(async (tx) => {
    const member = await requireMember(tx, shelterId, userId);
    const { email } = member;
    if (role !== 'admin') {
      if (!by.isOwner) await requireAnotherAdmin(tx, shelterId, userId);
      await tx.accountLink.deleteMany({ where: { shelterId, OR: [{ issuerId: userId }, { email }] } });
    }
    const where = { shelterId_userId: { shelterId, userId } };
    const { role: was } = await tx.membership.findUniqueOrThrow({ where });
    const name = actorOf(member);
    if (role !== was)
      await logMembers(
        tx,
        shelterId,
        by,
        role ? `Changed ${name} from ${was} to ${role}.` : `Removed ${name}.`,
      );
    if (role) await tx.membership.update({ where, data: { role } });
    else await tx.membership.delete({ where });
    await deleteStrandedUsers(tx);
  });
}
