/** A report as a flat list of what it prints, which is what is kept when it is issued. */
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { HeadlineRate } from '@/lib/domain/settings';
import { formatSpan } from '@/lib/format/dates';
import { formatValue, UNKNOWN } from '@/lib/format/numbers';
import { lowerFirst } from '@/lib/format/words';
import type { View } from '@/lib/views/view';
import { boardReport, type BoardReport } from './board/board-report';
import { COLUMN_LABELS, fullLabel, LINE_NAMES } from './matrix/layout';
import { countMatrix, formatCell, type Matrix } from './matrix/matrix';
import { MATRIX_TITLE } from './matrix/words';
import { parsePeriod, type ReportPeriod } from './period';

export const REPORT_KINDS = ['board', 'matrix'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const REPORTS: Record<ReportKind, { title: string; path: string }> = {
  board: { title: 'Board report', path: '/reports' },
  matrix: { title: MATRIX_TITLE, path: '/reports/matrix' },
};

export type PrintedFigure = [name: string, value: string];
export type MovedFigure = [name: string, before: string, after: string];

function daysCounted({ span }: ReportPeriod): PrintedFigure {
  return ['Days counted', formatSpan(span)];
}

function chartFigures(
  { data: { series, rows } }: View,
  name: (row: string, series: number) => string,
): PrintedFigure[] {
  return rows.flatMap(({ label, cells }) =>
    cells.map(({ value }, at): PrintedFigure => [name(label, at), formatValue(value, series[at].format)]),
  );
}

export function boardFigures(
  { headlines, kinds, trends }: BoardReport,
  period: ReportPeriod,
): PrintedFigure[] {
  return [
    daysCounted(period),
    ...headlines.map(({ label, value }): PrintedFigure => [label, value]),
    ...headlines.map(({ label, change }): PrintedFigure => [
      `${label}, against a year before`,
      change?.against ? `${change.text} ${change.against}` : UNKNOWN,
    ]),
    ...kinds.flatMap((view) =>
      chartFigures(
        view,
        (row, series) => `${view.data.heading}s – ${row}${series > 0 ? ', a year before' : ''}`,
      ),
    ),
    ...trends.flatMap((view) =>
      chartFigures(view, (row, series) => `${view.data.series[series].label} by month – ${row}`),
    ),
  ];
}

export function matrixFigures(matrix: Matrix, period: ReportPeriod): PrintedFigure[] {
  const cells = LINE_NAMES.flatMap((name) =>
    COLUMN_LABELS.map((column, at): PrintedFigure => [
      `${fullLabel(name)}: ${lowerFirst(column)}`,
      formatCell(name, matrix[name]?.[at]),
    ]),
  );
  return [daysCounted(period), ...cells];
}

export function reportFigures(
  kind: ReportKind,
  key: string,
  snapshot: Snapshot,
  rate: HeadlineRate,
): PrintedFigure[] {
  const period = parsePeriod(key, snapshot);
  return kind === 'board'
    ? boardFigures(boardReport(snapshot, rate, period), period)
    : matrixFigures(countMatrix(snapshot, period.span), period);
}

/** A figure that only one of the two prints is unknown in the other. */
export function movedFigures(
  before: readonly PrintedFigure[],
  after: readonly PrintedFigure[],
): MovedFigure[] {
  const [old, now] = [new Map(before), new Map(after)];
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((name): MovedFigure => [name, old.get(name) ?? UNKNOWN, now.get(name) ?? UNKNOWN])
    .filter(([, was, is]) => was !== is);
}
