import type { Cell } from './cell';

/** What an author writes, and what an export holds. */
export interface Content {
  title: string;
  cells: Cell[];
}

/** Each save makes the next revision, and must name the one that it started from. */
export interface Revision extends Content {
  revision: number;
  savedBy: string;
}

export interface SaveOutcome {
  /** False where somebody else saved first, and nothing was stored. */
  saved: boolean;
  latest: Revision;
}

export function revisionOf({ title, cells, revision, savedBy }: Revision): Revision {
  return { title, cells, revision, savedBy };
}

/** What the shelter's other members may do. Visitors of a published shelter are never among them. */
export const SHARINGS = ['private', 'read', 'edit'] as const;
export type Sharing = (typeof SHARINGS)[number];

export const SHARING_WORDS: Record<Sharing, { name: string; meaning: string }> = {
  private: { name: 'Private', meaning: 'Only its author can open it.' },
  read: { name: 'Members can read', meaning: 'Its author and the admins can change it.' },
  edit: { name: 'Members can edit', meaning: 'Any member can change its cells.' },
};

export interface NotebookEntry {
  id: string;
  title: string;
  /** Null once the author's account is gone, and for the sample's tour. */
  authorId: string | null;
  sharing: Sharing;
  /** It is in the menu of everyone who may read it. */
  pinned: boolean;
  savedBy: string;
  /** Null for the sample's tour, which is part of the program. */
  savedAt: Date | null;
}

export type Notebook = NotebookEntry & Revision;

export const LIMITS = {
  titleLength: 120,
  cells: 100,
  cellLength: 20_000,
  /** Notes are laid out again for each reader. */
  bytes: 200_000,
  fileBytes: 500_000,
  notebooksEach: 200,
  pins: 8,
};

export const FILE_TOO_LARGE = 'This file is too large to be a notebook. Choose one that Export made.';

export function notebookPath(slug: string, id: string): string {
  return `/s/${slug}/notebooks/${id}`;
}
