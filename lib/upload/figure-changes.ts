import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import type { Scope } from '@/lib/analytics/query';
import { runQuery } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { HeadlineRate } from '@/lib/domain/settings';
import { formatValue } from '@/lib/format/numbers';

export interface FigureChange {
  label: string;
  before: string;
  after: string;
  /** Why it is unknown afterwards. */
  unknown?: string;
}

/** The overview's headline figures, over all of the shelter's data. */
export function figureChanges(before: Snapshot, after: Snapshot, rate: HeadlineRate): FigureChange[] {
  return (['intakes', 'outcomes', 'adoptions', rate, 'median_days'] satisfies MeasureName[]).map(
    (measure) => {
      const { label, format } = MEASURES[measure];
      const scope: Scope = measure === rate ? { filters: { animal_type: ['Dog', 'Cat'] } } : {};
      const [was, is] = [before, after].map(
        (snapshot) => runQuery(snapshot, { ...scope, measures: [measure] })[0].figures[measure],
      );
      return {
        label: measure === rate ? `${label}, dogs and cats` : label,
        before: formatValue(was.value, format),
        after: formatValue(is.value, format),
        unknown: is.unknown && UNKNOWN_REASONS[is.unknown],
      };
    },
  );
}
