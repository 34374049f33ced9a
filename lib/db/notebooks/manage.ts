import type { Access } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { LIMITS, type NotebookEntry, type Sharing } from '@/lib/notebooks/notebook';
import { recordAudit } from '../audit';
import type { Tx } from '../client';
import { changeNotebook } from './change';
import { readableBy } from './read';

const SHARED: Record<Sharing, string> = {
  private: 'Stopped sharing',
  read: 'Let members read',
  edit: 'Let members edit',
};

async function log(
  tx: Tx,
  { shelter, actor }: Access,
  deed: string,
  { title }: NotebookEntry,
): Promise<void> {
  const summary = `${deed} the notebook “${title}”.`;
  await recordAudit(tx, { shelterId: shelter.id, actor, topic: 'settings', summary });
}

export function shareNotebook(access: Access, id: string, sharing: Sharing): Promise<void> {
  return changeNotebook(access, id, 'manage', async (tx, notebook) => {
    if (sharing === notebook.sharing) return;
    if (sharing === 'private' && notebook.authorId !== access.userId) {
      throw new Problem('notebook_forbidden', 'Only its author can make a notebook private.', 403);
    }
    // A pin of one's own must not enter everybody's menu without an admin.
    const pinned = notebook.pinned && (notebook.sharing !== 'private' || access.can.admin);
    await tx.notebook.update({ where: { id }, data: { sharing, pinned } });
    await log(tx, access, SHARED[sharing], notebook);
  });
}

export function pinNotebook(access: Access, id: string, pinned: boolean): Promise<void> {
  return changeNotebook(access, id, 'pin', async (tx) => {
    const others = { ...readableBy(access), pinned: true, id: { not: id } };
    if (pinned && (await tx.notebook.count({ where: others })) >= LIMITS.pins) {
      throw new Problem('too_many_pins', `The menu holds ${LIMITS.pins} notebooks. Unpin one first.`, 409);
    }
    await tx.notebook.update({ where: { id }, data: { pinned } });
  });
}

export function deleteNotebook(access: Access, id: string): Promise<void> {
  return changeNotebook(access, id, 'manage', async (tx, notebook) => {
    await tx.notebook.delete({ where: { id } });
    // Admins read the log, and a private notebook's title is not theirs to see.
    if (notebook.sharing !== 'private') await log(tx, access, 'Deleted', notebook);
  });
}
