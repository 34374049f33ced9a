import type { Query } from '@/lib/analytics/query';
import { readChoice, type ViewContext } from '../context';
import { lacking } from '../coverage-words';
import type { Control } from '../view';

/** The days past which sentences call a stay long. It is the end of a band. */
export const LONG_STAY = 30;

export interface Counting {
  query: Pick<Query, 'cohort' | 'sameDay'>;
  controls: Control[];
  notes: string[];
  /** Why no stay has a length, if none has. */
  missing: string | null;
}

/** The page's two switches: which stays count, and which end of a stay dates it. */
export function counting({ params, snapshot }: ViewContext): Counting {
  const cohort = readChoice(params, 'cohort', 'Date each stay', [
    ['outcome', 'By outcome date'],
    ['intake', 'By intake date'],
  ]);
  const sameDay = readChoice(params, 'same_day', 'Same-day stays', [
    ['include', 'With same-day stays'],
    ['exclude', 'Without'],
  ]);
  // Outcomes that name their intake time give lengths without any intake file.
  const measurable = snapshot.stays.texts.status.values.includes('complete');
  return {
    query: { cohort: cohort.value, sameDay: sameDay.value },
    controls: [cohort, sameDay],
    notes: sameDay.value === 'exclude' ? ['Same-day stays are left out.'] : [],
    missing: measurable
      ? null
      : (lacking(snapshot, 'intakes', 'outcomes') ??
        'No stay in the files has both an intake and an outcome.'),
  };
}
