import { newCellId, sameCell, type Cell } from './cell';
import type { Content } from './notebook';

export interface Merged {
  content: Content;
  /** The cells that somebody should look at, since the two sides disagreed about them. */
  disputed: string[];
  /** Their title, where both changed it. */
  rivalTitle?: string;
}

export function sameContent(a: Content, b: Content): boolean {
  return (
    a.title === b.title &&
    a.cells.length === b.cells.length &&
    a.cells.every((cell, index) => sameCell(cell, b.cells[index]))
  );
}

function idsOf({ cells }: Content): string[] {
  return cells.map(({ id }) => id);
}

/** The leader's order, with each cell that only the other has after the one that it followed there. */
function weave(leader: string[], other: string[]): string[] {
  const order = [...leader];
  other.forEach((id, index) => {
    if (!order.includes(id)) order.splice(order.indexOf(other[index - 1]) + 1, 0, id);
  });
  return order;
}

function reordered(before: string[], after: string[]): boolean {
  return (
    before.filter((id) => after.includes(id)).join() !== after.filter((id) => before.includes(id)).join()
  );
}

/**
 * Joins two people's changes to one notebook, cell by cell, and drops nothing that either wrote: a cell that
 * both changed is kept twice, and one that one changed and the other removed is kept.
 */
export function merge(base: Content, mine: Content, theirs: Content): Merged {
  const order = reordered(idsOf(base), idsOf(mine))
    ? weave(idsOf(mine), idsOf(theirs))
    : weave(idsOf(theirs), idsOf(mine));
  const disputed: string[] = [];
  const cells = order.flatMap((id): Cell[] => {
    const [was, my, their] = [base, mine, theirs].map((side) => side.cells.find((cell) => cell.id === id));
    if (sameCell(my, was) || sameCell(my, their)) return their ? [their] : [];
    if (sameCell(their, was)) return my ? [my] : [];
    const kept = [their, my && their ? { ...my, id: newCellId() } : my].filter((cell) => cell !== undefined);
    disputed.push(...kept.map((cell) => cell.id));
    return kept;
  });
  const title = mine.title === base.title ? theirs.title : mine.title;
  const rivalTitle = [base.title, title].includes(theirs.title) ? undefined : theirs.title;
  return { content: { title, cells }, disputed, rivalTitle };
}
