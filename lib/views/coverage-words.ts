/** What the files cover and lack, in words. */
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import type { Scope } from '@/lib/analytics/query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { subtract } from '@/lib/domain/coverage';
import type { DaySpan } from '@/lib/domain/time';
import { formatDay, formatSpan } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { chosenSpan, overlap } from './periods';

type Records = 'intakes' | 'outcomes';
type Covered = Pick<Snapshot, 'coverage' | 'span'>;

/** Two files seldom start and end on the same day, which is not worth a warning on every page. */
const DAYS_OF_A_NOTABLE_GAP = 14;

function covered({ coverage }: Covered, records: Records): DaySpan[] {
  return coverage.flatMap((source) => source[records]);
}

/** The days of a period for which the files have no records of one kind, longest first. */
export function gapsIn(snapshot: Covered, records: Records, period: DaySpan): DaySpan[] {
  return subtract([period], covered(snapshot, records)).sort((a, b) => b.to - b.from - (a.to - a.from));
}

export function isNotable({ from, to }: DaySpan): boolean {
  return to - from >= DAYS_OF_A_NOTABLE_GAP;
}

export function gapWords(gaps: readonly DaySpan[], named = 2): string {
  const rest = gaps.length > named ? [countOf(gaps.length - named, 'shorter gap')] : [];
  return listOf([...gaps.slice(0, named).map(formatSpan), ...rest]);
}

/** Why a view that needs these records can't be drawn, or null when the files have them. */
export function lacking(snapshot: Covered, ...needs: Records[]): string | null {
  const absent = needs.filter((records) => covered(snapshot, records).length === 0);
  if (absent.length === 0) return null;
  return `This needs ${listOf(absent)}, and the files have none. An admin can upload them.`;
}

export function recordsNeeded(measure: MeasureName): Records[] {
  const [tally] = MEASURES[measure].needs;
  if (tally === 'intakes' || tally === 'wholeMonths') return ['intakes'];
  return tally === 'outcomes' ? ['outcomes'] : ['intakes', 'outcomes'];
}

/** The records that a measure needs and the files lack for the whole of the chosen period, as a sentence. */
export function lackingFor(snapshot: Covered, scope: Scope, measure: MeasureName): string | null {
  const needs = recordsNeeded(measure);
  const period = chosenSpan(scope, snapshot);
  const absent = needs.filter((records) => !covered(snapshot, records).some((span) => overlap(span, period)));
  if (absent.length === 0) return null;
  return lacking(snapshot, ...needs) ?? `The files have no ${listOf(absent, 'or')} for this period.`;
}

export interface CoverageWords {
  covers: string;
  gaps: string[];
}

export function coverageWords(snapshot: Covered): CoverageWords | null {
  const { span } = snapshot;
  if (!span) return null;
  const gaps = (['intakes', 'outcomes'] as const).flatMap((records) => {
    if (lacking(snapshot, records)) return [`The files have no ${records}.`];
    const long = gapsIn(snapshot, records, span).filter(isNotable);
    return long.length ? [`The files have no ${records} for ${gapWords(long)}.`] : [];
  });
  return { covers: `The data covers ${formatDay(span.from)} to ${formatDay(span.to)}.`, gaps };
}
