import { UNKNOWN_REASONS, type UnknownReason } from '@/lib/analytics/answer';
import { explorerChanges } from './explorer-changes';
import type { Tabulation } from './tabulate';
import type { Data, Row, View } from './view';

/** These explain an empty view only where they hold for all of it. */
const COVERAGE_REASONS: UnknownReason[] = ['not_covered', 'no_window', 'no_whole_month'];
const NO_MATCH = 'No animals match. Choose a longer period, or remove a filter.';

function drawnCells({ series, rows }: Data): Row['cells'] {
  return rows.flatMap(({ cells }) => cells.filter((_, index) => !series[index].tableOnly));
}

/** Why there is nothing to draw, or null when there is something. */
function whyEmpty(data: Data): string | null {
  const cells = drawnCells(data);
  // A rate of 0% or a stay of 0 days is an answer. Counts that are all 0 mean that nothing matched.
  const zeroIsAnswer = data.series.some(
    ({ format, tableOnly }) => !tableOnly && (format === 'rate' || format === 'days'),
  );
  if (cells.some(({ value }) => value !== null && (value !== 0 || zeroIsAnswer))) return null;
  const reason = cells.find(({ unknown }) => unknown && unknown !== 'nothing_to_count')?.unknown;
  const counted = cells.some(({ value, unknown }) => value !== null || unknown === 'nothing_to_count');
  return reason && (!counted || !COVERAGE_REASONS.includes(reason)) ? UNKNOWN_REASONS[reason] : NO_MATCH;
}

interface Draft extends Omit<View, 'answer' | 'missing' | 'explore'>, Pick<Tabulation, 'lack'> {
  /** Called only when there is something to draw. */
  answer: () => string;
  /** What the files lack for this view, if anything. */
  missing?: string | null;
  /** The explorer's parameters, where its query and its kind of chart don't say enough. */
  explore?: Record<string, string>;
}

export function present({ answer, missing, lack, explore, ...draft }: Draft): View {
  const view = { ...draft, explore: explorerChanges(draft, explore) };
  const empty = whyEmpty(view.data);
  const reason = missing ?? (empty && (lack ?? empty));
  if (!reason) return { ...view, answer: answer() };
  return { ...view, data: { ...view.data, rows: [] }, answer: reason, missing: true };
}
