/** A series over any set of days: the right value, or none with the reason. */
import { wanted } from '@/lib/analytics/axes';
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { OTHERS, type Query, type Value } from '@/lib/analytics/query';
import type { Day, DaySpan } from '@/lib/domain/time';
import { periodOf, periodSpan, valueIn, type Rule, type Series } from './series';

export const MISSING_REASONS = {
  no_values: 'The series has no value for this period.',
  gaps: 'The series lacks some of this period, and a figure from the rest would mislead.',
  too_coarse: 'The series is kept by a longer period than this, and its values cannot be split.',
} as const;

export type MissingReason = keyof typeof MISSING_REASONS;

export interface SeriesFigure {
  value: number | null;
  /** Set exactly when the value is null. */
  missing?: MissingReason;
}

/** One of the series' periods that the days touch. */
interface Part {
  value: number | null;
  days: number;
  whole: boolean;
}

type KnownPart = Part & { value: number };

function total(parts: readonly KnownPart[], term: (part: KnownPart) => number): number {
  return parts.reduce((sum, part) => sum + term(part), 0);
}

const COMBINE: Record<Rule, (parts: readonly KnownPart[]) => number> = {
  sum: (parts) => total(parts, ({ value }) => value),
  // By days, so that a year's average is the same from its months as from its days.
  mean: (parts) => total(parts, ({ value, days }) => value * days) / total(parts, ({ days }) => days),
  min: (parts) => parts.reduce((least, { value }) => Math.min(least, value), Infinity),
  max: (parts) => parts.reduce((most, { value }) => Math.max(most, value), -Infinity),
  last: (parts) => parts[parts.length - 1].value,
};

function partsOf(series: Series, spans: readonly DaySpan[]): Part[] {
  const { grain } = series;
  const parts = new Map<number, Part>();
  for (const { from, to } of spans.filter((span) => span.from <= span.to)) {
    for (let period = periodOf(grain, from), last = periodOf(grain, to); period <= last; period++) {
      const own = periodSpan(grain, period);
      const days = (parts.get(period)?.days ?? 0) + Math.min(to, own.to) - Math.max(from, own.from) + 1;
      parts.set(period, { value: valueIn(series, period), days, whole: days === own.to - own.from + 1 });
    }
  }
  return [...parts.values()];
}

function missing(reason: MissingReason): SeriesFigure {
  return { value: null, missing: reason };
}

/**
 * The spans are in order and don't overlap. A level (`last`) is its value on their last day. Any other rule
 * needs each of the series' periods that they touch to be known and wholly inside them.
 */
export function rollUp(series: Series, spans: readonly DaySpan[]): SeriesFigure {
  const touched = partsOf(series, spans);
  const isLevel = series.rule === 'last';
  const parts = isLevel ? touched.slice(-1) : touched;
  const known = parts.filter((part): part is KnownPart => part.value !== null);
  if (known.length === 0) return missing(touched.some(({ value }) => value !== null) ? 'gaps' : 'no_values');
  if (!isLevel && parts.some(({ whole }) => !whole)) return missing('too_coarse');
  if (known.length < parts.length) return missing('gaps');
  // Sums of decimals pick up noise in their last digits: 0.1 + 0.2.
  return { value: Number(COMBINE[series.rule](known).toPrecision(15)) };
}

type GroupKeys = Partial<Record<DimensionName, Value>>;
type TimeScope = Pick<Query, 'by' | 'filters' | 'from' | 'to' | 'keep'>;

function daysAsked(query: TimeScope, covered: readonly DaySpan[], fiscalYearStart: number): Day[] {
  const all = new Set<Day>();
  for (const { from, to } of covered) {
    const last = Math.min(to, query.to ?? Infinity);
    for (let day = Math.max(from, query.from ?? -Infinity); day <= last; day++) all.add(day);
  }
  let days = [...Int32Array.from(all).sort()];
  for (const name of DIMENSION_NAMES) {
    const [{ calendar }, chosen] = [DIMENSIONS[name], query.filters?.[name]];
    if (!calendar || !chosen) continue;
    const passes = wanted(
      days.map((day) => calendar.valueOn(day, fiscalYearStart)),
      chosen,
    );
    days = days.filter((_, at) => passes[at]);
  }
  return days;
}

/**
 * Gives the series for each group of a query's answer, over the days of `covered` that the group stands for.
 * Dimensions and filters that are not of time leave a series as it is: it rains on cats and dogs alike.
 */
export function rollUpGroups(
  series: Series,
  query: TimeScope,
  covered: readonly DaySpan[],
  fiscalYearStart: number,
): (keys: GroupKeys) => SeriesFigure {
  const byHour = query.by?.includes('hour') || query.filters?.hour !== undefined;
  if (byHour && series.rule !== 'last') return () => missing('too_coarse');

  const days = daysAsked(query, covered, fiscalYearStart);
  const levels = (query.by ?? []).flatMap((name) => {
    const [{ calendar }, kept] = [DIMENSIONS[name], query.keep?.[name]];
    if (!calendar) return [];
    const values = days.map((day) => calendar.valueOn(day, fiscalYearStart));
    const isKept = kept && wanted(values, kept);
    return { name, values: isKept ? values.map((value, at) => (isKept[at] ? value : OTHERS)) : values };
  });
  const groups = new Map<string, DaySpan[]>();
  days.forEach((day, at) => {
    const key = levels.map(({ values }) => values[at]).join('|');
    const spans = groups.get(key) ?? [];
    const last = spans.at(-1);
    if (last?.to === day - 1) last.to = day;
    else spans.push({ from: day, to: day });
    groups.set(key, spans);
  });
  const figures = new Map([...groups].map(([key, spans]) => [key, rollUp(series, spans)]));
  return (keys) => figures.get(levels.map(({ name }) => keys[name]).join('|')) ?? missing('no_values');
}
