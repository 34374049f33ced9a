import type { Access, Right } from '@/lib/auth/rights';
import type { NotebookEntry } from './notebook';
import { TOUR } from './tour';

export type Reader = Pick<Access, 'userId' | 'can'>;

export interface Powers {
  edit: boolean;
  /** Share it, or delete it. */
  manage: boolean;
  pin: boolean;
}

/** What a reader may do to a notebook that they can open. A shared one is in everybody's menu, so admins pin it. */
export function powersOver(
  { id, authorId, sharing }: Pick<NotebookEntry, 'id' | 'authorId' | 'sharing'>,
  { userId, can }: Reader,
): Powers {
  if (id === TOUR.id) return { edit: false, manage: false, pin: false };
  const author = authorId !== null && authorId === userId;
  if (sharing === 'private') return { edit: author, manage: author, pin: author };
  const manage = author || can.admin;
  return { edit: manage || (sharing === 'edit' && can.member), manage, pin: can.admin };
}

/** The least that a reader needs in the shelter. A stored notebook must also be theirs, or shared. */
export function rightToOpen(id: string): Right {
  return id === TOUR.id ? 'figures' : 'member';
}
