import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OTHERS } from '@/lib/analytics/query';
import { toDay, type DaySpan } from '@/lib/domain/time';
import { day } from '@/lib/views/testing';
import { rollUp, rollUpGroups } from './roll-up';
import { makeSeries, periodOf, valueIn, type Grain, type Rule, type Series } from './series';
import { anySeries } from './testing';

function series(grain: Grain, rule: Rule, start: string, values: (number | null)[]): Series {
  const first = periodOf(grain, day(start));
  const points = values.flatMap((value, at) => (value === null ? [] : [[first + at, value] as const]));
  return makeSeries({ key: 'x', name: 'X', unit: '', grain, rule, synthetic: false }, points);
}

function span(from: string, to: string): DaySpan[] {
  return [{ from: day(from), to: day(to) }];
}

test.each([
  ['sum', 0.6],
  ['mean', 0.2],
  ['min', 0.1],
  ['max', 0.3],
  ['last', 0.2],
] as const)('the %s of three days', (rule, value) => {
  expect(
    rollUp(series('day', rule, '2024-06-01', [0.1, 0.3, 0.2, 9]), span('2024-06-01', '2024-06-03')),
  ).toEqual({ value });
});

test('an average of months weighs them by their days', () => {
  // (31 × 10 + 29 × 70) / 60
  expect(rollUp(series('month', 'mean', '2024-01-01', [10, 70]), span('2024-01-01', '2024-02-29'))).toEqual({
    value: 39,
  });
});

test('a gap, an edge or a part of a period gives no value, and says why', () => {
  const rain = series('month', 'sum', '2024-01-01', [10, null, 30]);
  const reason = (from: string, to: string): unknown => rollUp(rain, span(from, to)).missing;
  expect(reason('2024-01-01', '2024-03-31')).toBe('gaps');
  expect(reason('2024-03-01', '2024-04-30')).toBe('gaps');
  expect(reason('2024-02-01', '2024-02-29')).toBe('no_values');
  expect(reason('2024-01-01', '2024-01-30')).toBe('too_coarse');
});

test('a yearly level holds in each month of its year, and is not carried past it', () => {
  const people = series('year', 'last', '2023-01-01', [800, 900]);
  const covered = span('2023-01-01', '2025-12-31');
  const byMonth = rollUpGroups(people, { by: ['month', 'animal_type'] }, covered, 10);
  expect(
    ['2023-12', '2024-01', '2025-01'].map((month) => byMonth({ month, animal_type: 'Cat' }).value),
  ).toEqual([800, 900, null]);
  expect(rollUpGroups(people, { by: ['fiscal_year'] }, covered, 10)({ fiscal_year: 2024 }).value).toBe(900);
  expect(
    rollUpGroups({ ...people, rule: 'sum' }, { by: ['month'] }, covered, 10)({ month: '2024-01' }).missing,
  ).toBe('too_coarse');
});

test('groups follow cycles, filters, the period and what is kept apart', () => {
  // June 3, 2024 is a Monday.
  const rain = series(
    'day',
    'sum',
    '2024-06-03',
    Array.from({ length: 14 }, (_, at) => at + 1),
  );
  const of = (query: Parameters<typeof rollUpGroups>[1]): ReturnType<typeof rollUpGroups> =>
    rollUpGroups(rain, query, span('2024-06-03', '2024-06-16'), 10);
  expect(of({ by: ['weekday'] })({ weekday: 1 }).value).toBe(1 + 8);
  expect(of({ by: ['week'], filters: { weekday: [6, 7] } })({ week: '2024-06-10' }).value).toBe(13 + 14);
  expect(of({ from: day('2024-06-15') })({}).value).toBe(13 + 14);
  expect(of({ by: ['weekday'], keep: { weekday: [1] } })({ weekday: OTHERS }).value).toBe(105 - 9);
  expect(of({ by: ['hour'] })({ hour: 9 }).missing).toBe('too_coarse');
});

test('no value ever stands on a day that is missing, and a total is that of its periods', () => {
  const anySpan = fc.tuple(fc.nat(60), fc.nat(45)).map(([start, more]) => {
    const from = toDay(2023, 12, 1) + start;
    return { from, to: from + more };
  });
  const wholeMonths = fc.constant({ from: toDay(2024, 1, 1), to: toDay(2024, 2, 29) });
  let totals = 0;
  fc.assert(
    fc.property(anySeries, fc.oneof(anySpan, wholeMonths), (each, { from, to }) => {
      const { value } = rollUp({ ...each, rule: 'sum' }, [{ from, to }]);
      const periods = new Set(
        Array.from({ length: to - from + 1 }, (_, at) => periodOf(each.grain, from + at)),
      );
      const values = [...periods].map((period) => valueIn(each, period));
      const isWhole =
        !periods.has(periodOf(each.grain, from - 1)) && !periods.has(periodOf(each.grain, to + 1));
      const expected =
        values.includes(null) || !isWhole
          ? null
          : values.reduce((sum, next) => Number(sum) + Number(next), 0);
      totals += Number(expected !== null);
      expect(value).toBe(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(totals).toBeGreaterThan(20);
});
