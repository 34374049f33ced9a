import type { Snapshot } from '@/lib/analytics/snapshot';
import { hull, subtract, type SourceCoverage } from '@/lib/domain/coverage';
import type { DaySpan } from '@/lib/domain/time';
import { formatSpan } from '@/lib/format/dates';
import { countOf, formatCount } from '@/lib/format/numbers';
import { gapsIn, gapWords, isNotable } from '@/lib/views/coverage-words';
import { sentences, UPLOAD, type Finding } from './finding';
import { animalsLink, countIn } from './stay-findings';

const KINDS = ['intakes', 'outcomes'] as const;
type Records = (typeof KINDS)[number];

const GAPS_NAMED = 4;

/** What one source's files hold of one kind of record. */
export interface CoverageLine {
  source: string;
  kind: Records;
  covered: DaySpan[];
  /** Within the days that the source covers at all, longest first. */
  gaps: DaySpan[];
  records: number;
  /** Those dated outside the covered days. They are counted all the same. */
  stragglers: number;
}

function lineOf(snapshot: Snapshot, coverage: SourceCoverage, kind: Records): CoverageLine {
  const { source, intakes, outcomes, [kind]: covered } = coverage;
  const filters = { source: [source] };
  const records = countIn(snapshot, kind, { filters });
  const inside = covered.reduce((sum, span) => sum + countIn(snapshot, kind, { filters, ...span }), 0);
  const span = hull([...intakes, ...outcomes]);
  const gaps = span ? gapsIn({ coverage: [coverage], span }, kind, span).filter(isNotable) : [];
  return { source, kind, covered, gaps, records, stragglers: records - inside };
}

export function coverageLines(snapshot: Snapshot): CoverageLine[] {
  return snapshot.coverage.flatMap((coverage) => KINDS.map((kind) => lineOf(snapshot, coverage, kind)));
}

export function describeLine({ kind, covered, gaps, records, stragglers }: CoverageLine): string {
  const span = hull(covered);
  if (!span) return `The files have no ${kind}.`;
  return sentences(
    `${formatCount(records)} on record, covering ${formatSpan(span)}.`,
    gaps.length > 0 && `Not covered: ${gapWords(gaps, GAPS_NAMED)}.`,
    stragglers > 0 && `${countOf(stragglers, 'falls', 'fall')} outside the covered days.`,
  );
}

function daysIn(spans: readonly DaySpan[]): number {
  return spans.reduce((sum, { from, to }) => sum + to - from + 1, 0);
}

export function gapFinding(snapshot: Snapshot, span: DaySpan): Finding {
  const lacks = KINDS.map((kind) => ({ kind, gaps: gapsIn(snapshot, kind, span).filter(isNotable) })).filter(
    ({ gaps }) => gaps.length > 0,
  );
  const count =
    daysIn([span]) -
    daysIn(
      subtract(
        [span],
        lacks.flatMap(({ gaps }) => gaps),
      ),
    );
  return {
    id: 'gaps',
    title: 'Days that the files do not cover',
    count,
    affectsFigures: true,
    found: sentences(
      `${formatCount(count)} of the ${countOf(daysIn([span]), 'day')} from the first covered day to the last lack intakes, outcomes or both.`,
      ...lacks.map(({ kind, gaps }) => `The files have no ${kind} for ${gapWords(gaps, GAPS_NAMED)}.`),
    ),
    effect:
      'What is missing is shown as unknown, never as zero, and a period that is covered in part is marked. The animals in care, the save rate and the population balance use only days that have both.',
    remedy:
      'Export those days from your records system, and upload them. Files may overlap: nothing is counted twice.',
    rows: lacks
      .filter(({ gaps }) => countIn(snapshot, 'stays', gaps[0]) > 0)
      .map(({ kind, gaps }) => animalsLink(`See the stays in the longest gap in ${kind}`, 'stays', gaps[0])),
    action: UPLOAD,
  };
}
