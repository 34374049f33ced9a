import type { Snapshot } from '@/lib/analytics/snapshot';
import type { Sheet } from '@/lib/export/sheet';
import { formatDay, formatSpan } from '@/lib/format/dates';
import { countOf, formatCount } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import type { ReportPeriod } from '../period';
import { periodNotes } from '../period-notes';
import { COLUMN_LABELS, fullLabel, LINE_NAMES, LINES, MATRIX_METHOD, TOTAL_COLUMN } from './layout';
import type { Matrix } from './matrix';

export const MATRIX_TITLE = 'Shelter Animals Count matrix';

/** The sum in the last column, written out. Null unless every term is known. */
export function balanceSentence(matrix: Matrix): string | null {
  const { beginning, intakes, outcomes, ending } = matrix;
  if (!beginning || !intakes || !outcomes || !ending) return null;
  const differences = LINE_NAMES.filter((name) => LINES[name].section === 'differences').reduce(
    (sum, name) => sum + (matrix[name]?.[TOTAL_COLUMN] ?? 0),
    0,
  );
  const rest =
    differences === 0
      ? ''
      : ` ${differences < 0 ? '−' : '+'} ${formatCount(Math.abs(differences))} in differences`;
  const flow = `${countOf(intakes[TOTAL_COLUMN], 'live intake')} − ${countOf(outcomes[TOTAL_COLUMN], 'outcome')}`;
  return `${formatCount(beginning[TOTAL_COLUMN])} at the beginning + ${flow}${rest} = ${formatCount(ending[TOTAL_COLUMN])} at the end.`;
}

/** Why any of the matrix is partial or unknown. */
export function matrixNotes(snapshot: Snapshot, period: ReportPeriod, matrix: Matrix): string[] {
  const notes = periodNotes(snapshot, period);
  const { from, to } = period.span;
  const days = [...(matrix.beginning ? [] : [from - 1]), ...(matrix.ending ? [] : [to])];
  if (days.length > 0) {
    notes.push(
      `The count in care on ${listOf(days.map(formatDay))} is unknown, since it needs both intakes and outcomes, so the matrix cannot be balanced.`,
    );
  }
  if (matrix.outcomes && matrix.shelter_euthanasia && !matrix.owner_euthanasia) {
    notes.push(
      'Without intakes, owner-intended euthanasia cannot be told apart, and is counted as shelter euthanasia.',
    );
  }
  if (matrix.intakes && !matrix.stray)
    notes.push('No intake has a known kind, so only their total is given.');
  if (matrix.outcomes && !matrix.adoption)
    notes.push('No outcome has a known kind, so only their total is given.');
  return notes;
}

export function matrixSheet(
  snapshot: Snapshot,
  period: ReportPeriod,
  matrix: Matrix,
  source: Sheet['source'],
): Sheet {
  const notes = matrixNotes(snapshot, period, matrix);
  // A CSV file has nowhere else to say which days it counts, or that the files cover only some of them.
  const counted = `${formatDay(period.span.from)} to ${formatDay(period.span.to)}${periodNotes(snapshot, period).length > 0 ? ' (partial)' : ''}`;
  return {
    title: `${MATRIX_TITLE}, ${period.label}`,
    notes: [
      `Dogs and cats, ${formatSpan(period.span)}. An empty cell is unknown.`,
      ...notes,
      ...MATRIX_METHOD,
    ],
    source,
    columns: [
      { label: 'Line' },
      ...COLUMN_LABELS.map((label) => ({ label, format: 'count' as const })),
      { label: 'Period' },
    ],
    rows: LINE_NAMES.map((name) => [
      fullLabel(name),
      ...(matrix[name] ?? COLUMN_LABELS.map(() => null)),
      counted,
    ]),
  };
}
