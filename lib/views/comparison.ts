import type { Figure } from '@/lib/analytics/answer';
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import type { Scope } from '@/lib/analytics/query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { addMonths, monthOf, monthSpan, type DaySpan } from '@/lib/domain/time';
import { formatSpan } from '@/lib/format/dates';
import { formatDays, formatPoints, formatRate, formatValue } from '@/lib/format/numbers';
import { chosenSpan } from './periods';

export const COMPARISONS = [
  ['none', 'No comparison'],
  ['previous', 'Previous period'],
  ['year', 'A year before'],
] as const;

export interface Comparison {
  span: DaySpan;
  label: string;
}

/** Whole months go back by months and anything else by days, so that the two periods are alike. */
export function earlierSpan(kind: 'previous' | 'year', { from, to }: DaySpan): DaySpan {
  const endsMonth = monthSpan(monthOf(to)).to === to;
  if (kind === 'year') {
    return {
      from: addMonths(from, -12),
      to: endsMonth ? monthSpan(monthOf(to) - 12).to : addMonths(to, -12),
    };
  }
  const wholeMonths = endsMonth && monthSpan(monthOf(from)).from === from;
  const start = wholeMonths ? addMonths(from, monthOf(from) - monthOf(to) - 1) : from - (to - from + 1);
  return { from: start, to: from - 1 };
}

export function comparisonOf(
  kind: (typeof COMPARISONS)[number][0],
  scope: Scope,
  snapshot: Pick<Snapshot, 'span'>,
): Comparison | null {
  const chosen = chosenSpan(scope, snapshot);
  if (kind === 'none' || !chosen || scope.from === undefined) return null;
  const span = earlierSpan(kind, chosen);
  return { span, label: formatSpan(span) };
}

export interface Change {
  /** Such as `Up 4.2%`, or why there is no comparison. */
  text: string;
  /** Such as `from 1,204 in May 2023`. */
  against?: string;
  direction?: 'up' | 'down';
  /** Only where one direction is better. */
  tone?: 'good' | 'bad';
}

function sizeOfChange(measure: MeasureName, now: number, before: number): string {
  const { format } = MEASURES[measure];
  const difference = Math.abs(now - before);
  if (format === 'rate') return formatPoints(difference);
  if (format === 'days') return formatDays(difference);
  // Growth from zero has no percentage.
  return before === 0 ? formatValue(difference, format) : formatRate(difference / before);
}

/** Like with like: a partial period is compared with nothing. */
export function changeOf(measure: MeasureName, now: Figure, before: Figure, earlierLabel: string): Change {
  if (now.value === null || before.value === null)
    return { text: `No figure to compare for ${earlierLabel}` };
  if (now.partial) return { text: 'Not compared: this period is only partly covered' };
  if (before.partial) return { text: `Not compared: ${earlierLabel} is only partly covered` };
  const { format, better } = MEASURES[measure];
  const against = `from ${formatValue(before.value, format)} in ${earlierLabel}`;
  if (formatValue(now.value, format) === formatValue(before.value, format))
    return { text: 'Unchanged', against: `from ${earlierLabel}` };
  const up = now.value > before.value;
  return {
    text: `${up ? 'Up' : 'Down'} ${sizeOfChange(measure, now.value, before.value)}`,
    against,
    direction: up ? 'up' : 'down',
    tone: better && (up === (better === 'higher') ? 'good' : 'bad'),
  };
}
