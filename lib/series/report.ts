/** What an import of series holds and changes, as its preview shows it and the history keeps it. */
import { formatSpan } from '@/lib/format/dates';
import { countOf, formatCount } from '@/lib/format/numbers';
import type { DaySpan } from '@/lib/domain/time';
import { listOf } from '@/lib/format/words';
import { periodSpan, pointsOf, spanOf, valueIn, type Grain, type Series, type SeriesFacts } from './series';

export interface SeriesExtent {
  span: DaySpan;
  /** Periods with a value. */
  known: number;
  /** Periods inside the span that have none. */
  missing: number;
  /** The first runs of them. */
  gaps: DaySpan[];
}

export interface SeriesChange extends SeriesFacts, SeriesExtent {
  /** The series as the files name it. */
  id: string;
  added: number;
  changed: number;
  unchanged: number;
}

export interface SeriesReport {
  files: string[];
  series: SeriesChange[];
  /** Rows and cells that could not be read. */
  unread: number;
}

const GAPS_KEPT = 4;
const NAMES_SHOWN = 5;

export function extentOf(series: Series): SeriesExtent {
  const periods = pointsOf(series).map(([period]) => period);
  const gaps: DaySpan[] = [];
  for (let at = 1; at < periods.length && gaps.length < GAPS_KEPT; at++) {
    if (periods[at] === periods[at - 1] + 1) continue;
    const [before, after] = [periods[at - 1], periods[at]].map((period) => periodSpan(series.grain, period));
    gaps.push({ from: before.to + 1, to: after.from - 1 });
  }
  return {
    span: spanOf(series),
    known: periods.length,
    missing: series.values.length - periods.length,
    gaps,
  };
}

export function changeOf(id: string, series: Series, stored: Series | undefined): SeriesChange {
  const counts = { added: 0, changed: 0, unchanged: 0 };
  for (const [period, value] of pointsOf(series)) {
    const before = stored ? valueIn(stored, period) : null;
    counts[before === null ? 'added' : before === value ? 'unchanged' : 'changed']++;
  }
  const { key, name, unit, grain, rule, synthetic } = series;
  return { id, key, name, unit, grain, rule, synthetic, ...extentOf(series), ...counts };
}

/** `366 days, 2024` */
export function extentWords(grain: Grain, { known, span }: SeriesExtent): string {
  return `${countOf(known, grain)}, ${formatSpan(span)}`;
}

/** `3 days missing: Jun 3, 2024 and Jul 8 – Jul 9, 2024` */
export function gapWords(grain: Grain, { missing, gaps }: SeriesExtent): string {
  if (missing === 0) return 'No gaps';
  const named = gaps.slice(0, GAPS_KEPT - 1).map(formatSpan);
  return `${countOf(missing, grain)} missing: ${listOf(gaps.length > named.length ? [...named, 'others'] : named)}`;
}

/** `12 new, 1 changed` */
export function changeWords({ added, changed, unchanged }: SeriesChange): string {
  return Object.entries({ new: added, changed, unchanged })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatCount(count)} ${word}`)
    .join(', ');
}

/** `“Rain”, “Snow” and 12 more` */
export function seriesNames({ series }: SeriesReport): string {
  const names = series.slice(0, NAMES_SHOWN).map(({ name }) => `“${name}”`);
  return listOf(series.length > NAMES_SHOWN ? [...names, `${series.length - NAMES_SHOWN} more`] : names);
}
