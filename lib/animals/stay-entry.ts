/** One stay in the words that readers see. Only the stays on a page are ever made into these. */
import { valueLabel } from '@/lib/analytics/dimensions';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { NONE, rowAt } from '@/lib/domain/columns';
import type { Stay } from '@/lib/domain/stays';
import { dayOf, type Day } from '@/lib/domain/time';
import { labelKey, STATUS_NAMES } from '@/lib/domain/vocabulary';
import { formatDay } from '@/lib/format/dates';
import { openUntil, type DaysOf } from './stay-days';

export interface StayEntry {
  stay: Stay;
  /** Nights; null where they are not known. */
  days: number | null;
  /** The stay had not ended when its nights were counted. */
  soFar: boolean;
  /** Why it came and how it left, or else what the files lack. */
  came: string;
  left: string;
}

/** The shelter's own word says more than "Unclassified" does. */
function categoryWords(kind: 'intake' | 'outcome', stay: Stay): string {
  const label = stay[`${kind}_label`];
  return stay[kind] === 'unclassified' && label ? `${label} (unclassified)` : valueLabel(kind, stay[kind]);
}

/** "Still in care" alone would mislead of files that ended years ago, or that hold no outcomes. */
function openWords({ status }: Stay, until: Day | null): string {
  if (status === 'outcome_missing') return STATUS_NAMES.outcome_missing;
  return until === null ? 'No outcome on file' : `In care as of ${formatDay(until)}`;
}

export function stayEntry(snapshot: Snapshot, row: number, daysOf: DaysOf): StayEntry {
  const stay = rowAt(snapshot.stays, row);
  const days = daysOf(row);
  const ended = stay.outcomeAt !== NONE;
  return {
    stay,
    days: days === NONE ? null : days,
    soFar: days !== NONE && (!ended || dayOf(stay.intakeAt) + days < dayOf(stay.outcomeAt)),
    came: stay.intake ? categoryWords('intake', stay) : STATUS_NAMES.intake_missing,
    left: ended ? categoryWords('outcome', stay) : openWords(stay, openUntil(snapshot, row)),
  };
}

/** The shelter's own label and subtype, where they add to the category's name. */
export function ownWords(kind: 'intake' | 'outcome', stay: Stay): string | null {
  const words = [stay[`${kind}_label`], kind === 'outcome' && stay.outcome_subtype]
    .filter(Boolean)
    .join(', ');
  return words && labelKey(words) !== labelKey(valueLabel(kind, stay[kind])) ? words : null;
}
