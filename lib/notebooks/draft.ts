import { listOf } from '@/lib/format/words';
import { merge, sameContent } from './merge';
import type { Content, Revision } from './notebook';

/** A notebook as it is being edited. */
export interface Draft {
  /** The saved revision that the changes are made on. */
  base: Revision;
  content: Content;
  /** Cells to look at, after a merge. */
  disputed: string[];
  /** What happened in the last merge. */
  news?: string;
}

export function draftOf(base: Revision): Draft {
  return { base, content: { title: base.title, cells: base.cells }, disputed: [] };
}

export function hasChanges({ base, content }: Draft): boolean {
  return !sameContent(base, content);
}

/** Moves the draft onto a later revision, keeping the work of both. */
export function rebase(draft: Draft, latest: Revision): Draft {
  if (latest.revision <= draft.base.revision) return draft;
  if (!hasChanges(draft)) return draftOf(latest);
  const { content, disputed, rivalTitle } = merge(draft.base, draft.content, latest);
  const places = disputed.map((id) => String(content.cells.findIndex((cell) => cell.id === id) + 1));
  const news = [
    `${latest.savedBy} saved this notebook while you were editing. Their changes are now here beside yours, which are not saved yet.`,
    places.length > 0 &&
      `You both changed the same part, and all of it is kept: see ${places.length > 1 ? 'cells' : 'cell'} ${listOf(places)}.`,
    rivalTitle && `Their title was “${rivalTitle}”.`,
    'Look it over, then save.',
  ];
  return { base: latest, content, disputed, news: news.filter(Boolean).join(' ') };
}

/** Keeps what was typed while `sent` was on its way. */
export function afterSave({ content }: Draft, sent: Content, stored: Revision): Draft {
  return sameContent(content, sent) ? draftOf(stored) : { ...draftOf(stored), content };
}
