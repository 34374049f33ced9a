/** What the three views of days in care share. */
import { formatDays } from '@/lib/format/numbers';
import { readChoice, type ViewContext } from '../context';
import type { Control, Row } from '../view';

export interface Statistic {
  measure: 'avg_days' | 'median_days';
  /** Follows a number of days in a sentence. */
  words: string;
  control: Control;
}

export function statistic({ params }: ViewContext): Statistic {
  const control = readChoice(params, 'stat', 'Average or median', [
    ['average', 'Average'],
    ['median', 'Median'],
  ]);
  return control.value === 'median'
    ? { measure: 'median_days', words: 'at the median', control }
    : { measure: 'avg_days', words: 'on average', control };
}

export function daysOf({ cells }: Row): string {
  return formatDays(cells[0].value ?? 0);
}

/** The rows with enough stays to lead a ranking, or all known ones where none has. */
export function trusted(rows: readonly Row[]): Row[] {
  const known = rows.filter(({ cells }) => cells[0].value !== null);
  const large = known.filter(({ cells }) => !cells[0].small);
  return large.length ? large : known;
}
