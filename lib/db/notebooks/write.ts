import type { Access } from '@/lib/auth/rights';
import { Problem } from '@/lib/domain/problem';
import { newCellId, type Cell } from '@/lib/notebooks/cell';
import { checkContent } from '@/lib/notebooks/content';
import {
  LIMITS,
  revisionOf,
  type Content,
  type Notebook,
  type Revision,
  type SaveOutcome,
} from '@/lib/notebooks/notebook';
import type { Prisma, Tx } from '../client';
import { amongNotebooks, changeNotebook } from './change';

function columns({ title, cells }: Content): { title: string; cells: Prisma.InputJsonArray } {
  return { title, cells: cells.map((cell) => ({ ...cell })) };
}

function nameOf({ user, actor }: Access): string {
  return user?.name ?? actor;
}

async function store(tx: Tx, access: Access, before: Notebook, input: unknown): Promise<Revision> {
  const content = checkContent(input);
  const stamp = { revision: before.revision + 1, savedBy: nameOf(access) };
  await tx.notebook.update({
    where: { id: before.id },
    data: { ...columns(content), ...stamp, savedAt: new Date() },
  });
  return { ...content, ...stamp };
}

/** A private notebook of this member's. Gives its id. */
export async function createNotebook(access: Access, input: unknown): Promise<string> {
  const content = checkContent(input);
  const owner = { shelterId: access.shelter.id, authorId: access.userId };
  return amongNotebooks(access, async (tx) => {
    if ((await tx.notebook.count({ where: owner })) >= LIMITS.notebooksEach) {
      const message = `You have ${LIMITS.notebooksEach} notebooks here, the most there can be. Delete one first.`;
      throw new Problem('too_many_notebooks', message, 409);
    }
    const data = { ...owner, ...columns(content), savedBy: nameOf(access) };
    return (await tx.notebook.create({ data, select: { id: true } })).id;
  });
}

/** Saves only on top of the revision that the editor started from. Otherwise it gives the one that got in first. */
export function saveNotebook(
  access: Access,
  id: string,
  startedFrom: number,
  input: unknown,
): Promise<SaveOutcome> {
  return changeNotebook(access, id, 'edit', async (tx, notebook) =>
    notebook.revision === startedFrom
      ? { saved: true, latest: await store(tx, access, notebook, input) }
      : { saved: false, latest: revisionOf(notebook) },
  );
}

export function chartCell(chart: string): Cell {
  return { id: newCellId(), kind: 'chart', chart, title: '', wide: true };
}

/**
 * Adds a chart at the end, or puts it in place of the cell that the reader opened. If the notebook has been
 * saved since, that cell may hold somebody's newer work, so the chart goes after it.
 */
export function saveChart(
  access: Access,
  id: string,
  chart: string,
  opened?: { cell: string; revision: number },
): Promise<void> {
  return changeNotebook(access, id, 'edit', async (tx, notebook) => {
    const { title, cells, revision } = notebook;
    const old = cells.find((cell) => cell.id === opened?.cell);
    const place = old ? cells.indexOf(old) : cells.length;
    const replaces = old?.kind === 'chart' && revision === opened?.revision;
    await store(tx, access, notebook, {
      title,
      cells: replaces
        ? cells.with(place, { ...old, chart })
        : cells.toSpliced(place + 1, 0, chartCell(chart)),
    });
  });
}
