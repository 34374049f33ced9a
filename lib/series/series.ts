/** A context series: facts from outside the shelter, by day, month or year. */
import { calendarDate, monthOf, monthSpan, toDay, type Day, type DaySpan } from '@/lib/domain/time';

export const GRAINS = ['day', 'month', 'year'] as const;
export type Grain = (typeof GRAINS)[number];

export const RULES = ['sum', 'mean', 'min', 'max', 'last'] as const;
/** How the values of several periods make one. */
export type Rule = (typeof RULES)[number];

export const RULE_WORDS: Record<Rule, { name: string; fits: string }> = {
  sum: { name: 'Total', fits: 'amounts, such as rain or days of an event' },
  mean: { name: 'Average', fits: 'temperatures, prices and rates' },
  min: { name: 'Lowest', fits: 'record lows' },
  max: { name: 'Highest', fits: 'record highs' },
  last: { name: 'Latest', fits: 'levels that hold through their period, such as population' },
};

/** A `Day`, a `Month` or a year, by the grain. Neighbours differ by 1. */
export type Period = number;

export interface SeriesFacts {
  /** From its name: lower-case letters, digits and underscores. */
  key: string;
  name: string;
  /** Empty where it has none. */
  unit: string;
  grain: Grain;
  rule: Rule;
  synthetic: boolean;
}

export interface Series extends SeriesFacts {
  /** The period of `values[0]`. */
  first: Period;
  /** One for each period up to the last that is known. NaN is missing. */
  values: Float64Array;
}

export function periodOf(grain: Grain, day: Day): Period {
  if (grain === 'day') return day;
  return grain === 'month' ? monthOf(day) : calendarDate(day).year;
}

export function periodSpan(grain: Grain, period: Period): DaySpan {
  if (grain === 'day') return { from: period, to: period };
  return grain === 'month' ? monthSpan(period) : { from: toDay(period, 1, 1), to: toDay(period, 12, 31) };
}

export function valueIn({ first, values }: Pick<Series, 'first' | 'values'>, period: Period): number | null {
  const value = values[period - first] ?? NaN;
  return Number.isNaN(value) ? null : value;
}

/** From the first day of its first period to the last day of its last. */
export function spanOf({ grain, first, values }: Series): DaySpan {
  return { from: periodSpan(grain, first).from, to: periodSpan(grain, first + values.length - 1).to };
}

/** The known values, earliest first. */
export function pointsOf({ first, values }: Pick<Series, 'first' | 'values'>): [Period, number][] {
  const points: [Period, number][] = [];
  values.forEach((value, at) => Number.isNaN(value) || points.push([first + at, value]));
  return points;
}

/** Of two points for one period, the later in the list wins. */
export function makeSeries(facts: SeriesFacts, points: readonly (readonly [Period, number])[]): Series {
  const first = points.reduce((least, [period]) => Math.min(least, period), points[0]?.[0] ?? 0);
  const last = points.reduce((most, [period]) => Math.max(most, period), first - 1);
  const values = new Float64Array(last - first + 1).fill(NaN);
  for (const [period, value] of points) values[period - first] = value;
  return { ...facts, first, values };
}

/** "Rainfall (mm)" */
export function seriesLabel({ name, unit }: Pick<SeriesFacts, 'name' | 'unit'>): string {
  return unit ? `${name} (${unit})` : name;
}
