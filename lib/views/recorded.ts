/** Whether the files say anything at all of a dimension, and what to tell readers where they don't. */
import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { lacking } from './coverage-words';

function says(snapshot: Snapshot, column: 'intake' | 'age_group', silent: string): boolean {
  return snapshot.stays.texts[column].values.some((value) => value !== '' && value !== silent);
}

export function lackingIntakeKinds(snapshot: Snapshot): string | null {
  return (
    lacking(snapshot, 'intakes') ??
    (says(snapshot, 'intake', 'unclassified') ? null : UNKNOWN_REASONS.no_intake_types)
  );
}

export function lackingAges(snapshot: Snapshot): string | null {
  return says(snapshot, 'age_group', 'unknown') ? null : 'The files give no birth dates or ages.';
}

/** Why figures can't be split by this dimension, or null when they can. */
export function lackingGroups(snapshot: Snapshot, dimension: string): string | null {
  return dimension === 'intake'
    ? lackingIntakeKinds(snapshot)
    : dimension === 'age_group'
      ? lackingAges(snapshot)
      : null;
}
