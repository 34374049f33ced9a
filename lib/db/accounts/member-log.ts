import { actorOf } from '@/lib/audit/entry';
import type { User } from '@/lib/auth/rights';
import { recordAudit } from '../audit';
import type { Tx } from '../client';

export function logMembers(tx: Tx, shelterId: number, by: User | string, summary: string): Promise<void> {
  const actor = typeof by === 'string' ? by : actorOf(by);
  return recordAudit(tx, { shelterId, actor, topic: 'members', summary });
}

/** For a change to an account itself: it goes in the log of each shelter that the account can open. */
export async function logEverywhere(tx: Tx, user: User, actor: string, summary: string): Promise<void> {
  const where = user.isOwner ? {} : { memberships: { some: { userId: user.id } } };
  for (const { id } of await tx.shelter.findMany({ where, select: { id: true } }))
    await logMembers(tx, id, actor, summary);
}
