import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { draftOf, hasChanges, rebase, type Draft } from '@/lib/notebooks/draft';
import type { Revision } from '@/lib/notebooks/notebook';

/**
 * Unsaved work, by notebook and reader. It outlives a visit to another of Homeward's pages, which no browser
 * lets a page warn of. Only effects write here, so on the server it stays empty.
 */
const unsaved = new Map<string, Draft>();

function warnOfLoss(event: BeforeUnloadEvent): void {
  if (unsaved.size > 0) event.preventDefault();
}

export function useDraft(key: string, saved: Revision): [Draft, Dispatch<SetStateAction<Draft>>] {
  const [draft, setDraft] = useState(() => rebase(unsaved.get(key) ?? draftOf(saved), saved));
  useEffect(() => {
    if (hasChanges(draft)) unsaved.set(key, draft);
    else unsaved.delete(key);
    // Never removed, as the work is at stake on those other pages too. Adding it again does nothing.
    addEventListener('beforeunload', warnOfLoss);
  }, [key, draft]);
  return [draft, setDraft];
}

/** Once the work is saved as another notebook. */
export function forgetDraft(key: string): void {
  unsaved.delete(key);
}
