import type { Access } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { cellsSchema } from '@/lib/notebooks/content';
import type { Notebook, NotebookEntry } from '@/lib/notebooks/notebook';
import { TOUR } from '@/lib/notebooks/tour';
import { db, type Prisma, type Tx } from '../client';

const ENTRY = {
  id: true,
  title: true,
  authorId: true,
  sharing: true,
  pinned: true,
  savedBy: true,
  savedAt: true,
} as const;

/** The one rule of who may open a stored notebook. Null for a visitor, who may open none. */
export function readableBy({ shelter, userId, can }: Access): Prisma.NotebookWhereInput | null {
  if (!can.member || userId === null) return null;
  return { shelterId: shelter.id, OR: [{ authorId: userId }, { sharing: { not: 'private' } }] };
}

function builtIn({ shelter }: Access): Notebook[] {
  return shelter.synthetic ? [TOUR] : [];
}

async function list(access: Access, only: Prisma.NotebookWhereInput): Promise<NotebookEntry[]> {
  const readable = readableBy(access);
  if (!readable) return [];
  return db().notebook.findMany({
    where: { ...readable, ...only },
    select: ENTRY,
    orderBy: { savedAt: 'desc' },
  });
}

/** The latest saved first. */
export async function listNotebooks(access: Access): Promise<NotebookEntry[]> {
  return [...(await list(access, {})), ...builtIn(access)];
}

/** By title, so that a save never reorders the menu. */
export async function listPinned(access: Access): Promise<NotebookEntry[]> {
  const pinned = await list(access, { pinned: true });
  return [...builtIn(access), ...pinned.sort((a, b) => a.title.localeCompare(b.title, 'en'))];
}

export async function findNotebook(access: Access, id: string, tx: Tx = db()): Promise<Notebook | null> {
  const readable = readableBy(access);
  const stored =
    readable &&
    /^[\da-f-]{36}$/.test(id) &&
    (await tx.notebook.findFirst({
      where: { ...readable, id },
      select: { ...ENTRY, cells: true, revision: true },
    }));
  if (stored) return { ...stored, cells: cellsSchema.parse(stored.cells) };
  return builtIn(access).find((notebook) => notebook.id === id) ?? null;
}

/** One answer for a private notebook and a missing one. */
export async function requireNotebook(access: Access, id: string, tx: Tx = db()): Promise<Notebook> {
  const notebook = await findNotebook(access, id, tx);
  if (notebook) return notebook;
  throw new Problem('notebook_not_found', 'This notebook was deleted, or is not shared with you.', 404);
}
