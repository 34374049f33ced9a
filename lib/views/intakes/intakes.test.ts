import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINUTES_PER_DAY } from '@/lib/domain/time';
import { mixOverTime } from '../mix-over-time';
import { contextOf, day, type TestStay } from '../testing';
import { valuesByRow } from '../testing-values';
import { weekdayByHour } from './weekday-by-hour';
import { intakesByAge, intakesByText } from './who-comes-in';
import { yearAgainstYear } from './year-against-year';

describe('this year against earlier ones', () => {
  const STAYS = [
    { in: '2023-01-01', times: 4 },
    { in: '2023-02-10', times: 4 },
    { in: '2023-03-10', times: 9 },
    { in: '2024-01-10', times: 5 },
    { in: '2024-02-10', times: 5 },
    { in: '2024-03-15', times: 2 },
  ];

  test('compares whole months only, and leaves months to come unknown', () => {
    const view = yearAgainstYear(contextOf(STAYS));
    expect(view.answer).toBe(
      'January to February 2024 had 10 intakes, 25.0% more than the 8 in the same months of 2023.',
    );
    expect(valuesByRow(view)).toMatchObject({ January: [5, 4], March: [2, 9], April: [null, 0] });
    expect(view.data.rows[2].cells[0].partial).toBe(true);
  });

  test('looks back past the start of the chosen period, but not beyond its end', () => {
    expect(yearAgainstYear(contextOf(STAYS, 'from=2024-01-01&to=2024-01-31')).answer).toBe(
      'January 2024 had 5 intakes, 25.0% more than the 4 in the same month of 2023.',
    );
    expect(yearAgainstYear(contextOf(STAYS, 'to=2023-12-31')).answer).toMatch(/^Only 2023 has intakes/);
  });

  test('gives no percentage of growth from zero', () => {
    const withCat = [...STAYS, { in: '2024-01-20', animal_type: 'Cat' }];
    expect(yearAgainstYear(contextOf(withCat, 'animal_type=Cat')).answer).toBe(
      'January to February 2024 had 1 intake, against none in the same months of 2023.',
    );
  });
});

describe('weekday by hour', () => {
  function at(date: string, hour: number, times: number): TestStay {
    return { in: date, intakeAt: day(date) * MINUTES_PER_DAY + hour * 60 + 30, times };
  }

  test('leaves out dates without a time, rather than counting them at midnight', () => {
    // June 3, 2024 was a Monday.
    const view = weekdayByHour(
      contextOf([at('2024-06-03', 9, 1), at('2024-06-04', 14, 3), { in: '2024-06-09', times: 5 }]),
    );
    const values = valuesByRow(view);
    expect([values.Monday[9], values.Tuesday[14], values.Sunday[0]]).toEqual([1, 3, 0]);
    expect(view.answer).toBe(
      'The busiest hour starts on Tuesday at 2 pm, with 3 of 4 intakes. Left out for having no time of day: 5 intakes.',
    );
  });

  test('shows no weekday that the files do not cover', () => {
    const view = weekdayByHour(contextOf([at('2024-06-03', 9, 1), at('2024-06-04', 14, 3)]));
    expect(Object.keys(valuesByRow(view))).toEqual(['Monday', 'Tuesday']);
  });

  test('says so where the files have no times', () => {
    expect(weekdayByHour(contextOf([{ in: '2024-06-03' }]))).toMatchObject({
      missing: true,
      answer: 'The files give these intakes a date, but no time of day.',
    });
  });
});

describe('who comes in', () => {
  test('a blank is never the most common value', () => {
    const context = contextOf([
      { in: '2024-06-03', times: 3 },
      { in: '2024-06-03', condition: 'Sick', age_group: 'senior' },
    ]);
    expect(intakesByText(context, 'condition').answer).toBe(
      'The most common known condition is “Sick”: 1 of 4 intakes (25.0%). No condition is recorded for 75.0%.',
    );
    expect(intakesByAge(context).answer).toBe(
      'The most common known age is senior (8 or older): 1 of 4 intakes (25.0%). No age is recorded for 75.0%.',
    );
    expect(intakesByText(context, 'breed')).toMatchObject({
      missing: true,
      answer: 'The files give no breed for these intakes.',
    });
  });

  test('a shortened list still adds up to all intakes', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 20 }), (counts) => {
        const stays = counts.map((times, index) => ({ in: '2024-06-03', breed: `Breed ${index}`, times }));
        const shown = Object.values(valuesByRow(intakesByText(contextOf(stays), 'breed')));
        expect(shown.length).toBe(Math.min(11, counts.length));
        expect(shown.reduce((sum, [count]) => sum + (count ?? 0), 0)).toBe(
          counts.reduce((sum, count) => sum + count),
        );
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('without kinds of intake, the trend is of all intakes and says why', () => {
    const view = mixOverTime(contextOf([{ in: '2024-06-03', intake: 'unclassified', times: 2 }]), 'intake');
    expect(valuesByRow(view)).toEqual({ 'Jun 3, 2024': [2] });
    expect(view.answer).toBe(
      'The files do not say why animals came in. The chart shows all intakes together.',
    );
  });
});
