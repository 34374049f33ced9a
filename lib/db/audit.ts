import type { AuditEntry, AuditNote, AuditTopic } from '@/lib/audit/entry';
import { db, type Tx } from './client';

/** Call it in the transaction of the change, so that the log has the entry exactly when the change lands. */
export async function recordAudit(tx: Tx, data: AuditNote & { shelterId: number }): Promise<void> {
  await tx.auditEntry.createMany({ data });
}

export function countAudit(shelterId: number, topic?: AuditTopic): Promise<number> {
  return db().auditEntry.count({ where: { shelterId, topic } });
}

/** Latest first. */
export async function listAudit(
  shelterId: number,
  { topic, ...range }: { topic?: AuditTopic; skip?: number; take?: number } = {},
): Promise<AuditEntry[]> {
  const entries = await db().auditEntry.findMany({
    where: { shelterId, topic },
    omit: { shelterId: true },
    orderBy: { id: 'desc' },
    ...range,
  });
  return entries as AuditEntry[];
}
