import type { ReadableShelter, Role, User } from '@/lib/auth/rights';
import { db } from '../client';

/** By user ID. Asking for all of a shelter's few roles saves waiting to learn who the reader is. */
export async function listRoles(slug: string): Promise<Map<string, Role>> {
  const rows = await db().membership.findMany({
    where: { shelter: { slug } },
    select: { userId: true, role: true },
  });
  return new Map(rows.map(({ userId, role }) => [userId, role]));
}

/** The reader's own shelters, then published ones, then the sample; the oldest first within each. */
export async function listReadableShelters(user: User | null): Promise<ReadableShelter[]> {
  const own = { userId: user?.id ?? '' };
  const [shelters, memberships] = await Promise.all([
    db().shelter.findMany({
      where: user?.isOwner ? {} : { OR: [{ published: true }, { memberships: { some: own } }] },
      select: { id: true, slug: true, name: true, published: true, synthetic: true },
      orderBy: { id: 'asc' },
    }),
    user ? db().membership.findMany({ where: own }) : [],
  ]);
  const roles = new Map(memberships.map(({ shelterId, role }) => [shelterId, role]));
  return shelters
    .toSorted(
      (a, b) =>
        Number(roles.has(b.id)) - Number(roles.has(a.id)) || Number(a.synthetic) - Number(b.synthetic),
    )
    .map(({ id, ...shelter }) => ({ ...shelter, role: user?.isOwner ? 'admin' : (roles.get(id) ?? null) }));
}
