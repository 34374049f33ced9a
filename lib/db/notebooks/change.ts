import type { Access } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import type { Notebook } from '@/lib/notebooks/notebook';
import { powersOver, type Powers } from '@/lib/notebooks/powers';
import { transaction, type Tx } from '../client';
import { requireNotebook } from './read';

const REFUSALS: Record<keyof Powers, string> = {
  edit: 'You can read this notebook but not change it. Make a copy of your own.',
  manage: 'Only this notebook’s author and the admins can share or delete it.',
  pin: 'Only an admin can pin a shared notebook, since it appears in everybody’s menu.',
};

/** One change to a shelter's notebooks at a time, so that revisions and limits hold. Imports don't wait for it. */
export function amongNotebooks<T>({ shelter }: Access, work: (tx: Tx) => Promise<T>): Promise<T> {
  return transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('homeward.notebook'), ${shelter.id}::int)`;
    return work(tx);
  });
}

export function changeNotebook<T>(
  access: Access,
  id: string,
  power: keyof Powers,
  work: (tx: Tx, notebook: Notebook) => Promise<T>,
): Promise<T> {
  return amongNotebooks(access, async (tx) => {
    const notebook = await requireNotebook(access, id, tx);
    if (!powersOver(notebook, access)[power]) throw new Problem('notebook_forbidden', REFUSALS[power], 403);
    return work(tx, notebook);
  });
}
