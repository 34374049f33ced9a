import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Figure } from '@/lib/analytics/answer';
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { isoDay, type DaySpan } from '@/lib/domain/time';
import { changeOf, earlierSpan } from './comparison';
import { periodPresets, periodSpan } from './periods';
import { day } from './testing';

function written({ from, to }: DaySpan): string {
  return `${isoDay(from)} ${isoDay(to)}`;
}

describe('presets', () => {
  it('count back from the end of the data', () => {
    expect(periodPresets(day('2026-06-18'), 10).map(({ span }) => written(span))).toEqual([
      '2026-05-01 2026-05-31',
      '2026-01-01 2026-06-18',
      '2025-10-01 2026-06-18',
      '2025-06-01 2026-05-31',
    ]);
  });

  it('take a month that the data completes as the last month', () => {
    expect(written(periodPresets(day('2024-02-29'), 1)[0].span)).toBe('2024-02-01 2024-02-29');
  });
});

it("a period's days are exactly those that have its value", () => {
  const dimensions = fc.constantFrom('year', 'fiscal_year', 'quarter', 'month', 'week', 'day');
  fc.assert(
    fc.property(
      dimensions,
      fc.integer({ min: 0, max: 25_000 }),
      fc.integer({ min: 1, max: 12 }),
      (name, someDay, start) => {
        const valueOn = (of: number): string | number | null =>
          DIMENSIONS[name].calendar?.valueOn(of, start) ?? null;
        const { from, to } = periodSpan(name, valueOn(someDay), start) ?? { from: NaN, to: NaN };
        expect([from - 1, from, to, to + 1].map((of) => valueOn(of) === valueOn(someDay))).toEqual([
          false,
          true,
          true,
          false,
        ]);
      },
    ),
    { seed: 1 },
  );
});

it.each([
  ['previous', '2024-03-01', '2024-03-31', '2024-02-01 2024-02-29'],
  ['previous', '2024-04-01', '2024-06-30', '2024-01-01 2024-03-31'],
  ['previous', '2024-03-01', '2024-03-10', '2024-02-20 2024-02-29'],
  ['year', '2025-02-01', '2025-02-28', '2024-02-01 2024-02-29'],
  ['year', '2024-01-01', '2024-06-18', '2023-01-01 2023-06-18'],
] as const)('%s to %s – %s is %s', (kind, from, to, expected) => {
  expect(written(earlierSpan(kind, { from: day(from), to: day(to) }))).toBe(expected);
});

describe('a change', () => {
  const figure = (value: number | null, partial = false): Figure => ({ value, base: 100, partial });

  it('gives rates in points, and has a tone only where one direction is better', () => {
    expect(changeOf('live_release_rate', figure(0.9), figure(0.925), '2023')).toEqual({
      text: 'Down 2.5 points',
      against: 'from 92.5% in 2023',
      direction: 'down',
      tone: 'bad',
    });
    expect(changeOf('median_days', figure(4), figure(6), '2023')).toMatchObject({
      text: 'Down 2 days',
      tone: 'good',
    });
    expect(changeOf('intakes', figure(110), figure(100), '2023')).toMatchObject({
      text: 'Up 10.0%',
      tone: undefined,
    });
  });

  it('gives growth from zero as a count', () => {
    expect(changeOf('intakes', figure(7), figure(0), '2023').text).toBe('Up 7');
  });

  it('is refused for a partial or unknown period', () => {
    const pairs = [
      [figure(5, true), figure(9)],
      [figure(5), figure(9, true)],
      [figure(5), figure(null)],
    ];
    expect(pairs.map(([now, before]) => changeOf('intakes', now, before, '2023'))).toEqual([
      { text: 'Not compared: this period is only partly covered' },
      { text: 'Not compared: 2023 is only partly covered' },
      { text: 'No figure to compare for 2023' },
    ]);
  });
});
