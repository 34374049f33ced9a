import { describe, expect, test } from 'vitest';
import { contextOf, type TestStay } from '../testing';
import { valuesByRow } from '../testing-values';
import { careDays } from './care-days';
import { stayDistribution, stayOverTime } from './completed-stays';
import { stillInCare } from './still-in-care';

/** Of 0, 2, 40 and 0 nights. The last also closes the window on February 29. */
const STAYS: TestStay[] = [
  { in: '2024-01-01', out: '2024-01-01', times: 4 },
  { in: '2024-01-01', out: '2024-01-03', times: 6 },
  { in: '2024-01-01', out: '2024-02-10', times: 9, animal_type: 'Cat' },
  { in: '2024-02-29', out: '2024-02-29', animal_type: 'Cat' },
];

describe('the distribution', () => {
  test('has every band, with zero where it is empty', () => {
    const view = stayDistribution(contextOf(STAYS));
    expect(Object.values(valuesByRow(view)).map(([count]) => count)).toEqual([5, 6, 0, 0, 0, 9, 0, 0, 0, 0]);
    expect(view.answer).toBe(
      'Of 20 completed stays, 55.0% ended within a week and 45.0% lasted over 30 days.',
    );
  });

  test('can leave out same-day stays', () => {
    const view = stayDistribution(contextOf(STAYS, 'same_day=exclude'));
    expect(view.data.rows[0].label).toBe('1 to 3 days');
    expect(view.answer).toBe(
      'Of 15 completed stays, 40.0% ended within a week and 60.0% lasted over 30 days.',
    );
  });

  test('is not drawn from the stays left over after the intake files end', () => {
    const leftovers = [...STAYS, { in: '2024-01-01', out: '2024-06-15', times: 3 }];
    expect(stayDistribution(contextOf(leftovers, 'from=2024-06-01&to=2024-06-30')).missing).toBe(true);
  });
});

test('the median and the 90th percentile are dated by either end of the stay', () => {
  const byOutcome = stayOverTime(contextOf(STAYS, 'step=month'));
  expect(valuesByRow(byOutcome)).toEqual({ 'Jan 2024': [2, 2], 'Feb 2024': [40, 40] });
  expect(byOutcome.answer).toMatch(/^The median stay rose from 2 days in Jan 2024 to 40 days in Feb 2024\./);
  const byIntake = stayOverTime(contextOf(STAYS, 'step=month&cohort=intake'));
  expect(valuesByRow(byIntake)).toEqual({ 'Jan 2024': [2, 40], 'Feb 2024': [0, 0] });
  expect(byIntake.answer).toContain('Recent periods look short');
});

describe('the curves', () => {
  // Of 10 dogs, 2 leave at once, 4 are still here after 3 days, and 2 of the other 4 leave after 5 days.
  const FOLLOWED: TestStay[] = [
    { in: '2024-01-01', out: '2024-01-01', times: 2 },
    { in: '2024-01-08', times: 4 },
    { in: '2024-01-01', out: '2024-01-06', times: 2 },
    { in: '2024-01-01', times: 2 },
    { in: '2024-01-10', out: '2024-01-11', animal_type: 'Cat' },
    { in: '2024-01-09', animal_type: 'Bird' },
  ];

  test('count animals still here for as long as they are followed, and no longer', () => {
    const view = stillInCare(contextOf(FOLLOWED));
    expect(view.data.series.map(({ label }) => label)).toEqual([
      'Dog',
      'Cat (too few to trust)',
      'Bird (too few to trust)',
    ]);
    expect(valuesByRow(view)).toEqual({
      '0 days': [0.8, 1, 1],
      '1 day': [0.8, 0, 1],
      '2 days': [0.8, 0, 1],
      '3 days': [0.8, 0, null],
      '5 days': [0.4, 0, null],
      '10 days': [0.4, 0, null],
    });
    expect(view.data.rows.map(({ cells }) => cells[0].base)).toEqual([10, 8, 8, 8, 4, 2]);
    expect(view.answer).toBe('Dog: half leave within 5 days. Animals still here are counted.');
  });

  test('carry their confidence band', () => {
    // 0.8 to the power of exp(±1.96 × √(2 / (10 × 8)) / −ln 0.8).
    const [{ low, high }] = stillInCare(contextOf(FOLLOWED)).data.rows[0].cells;
    expect(low).toBeCloseTo(0.409, 3);
    expect(high).toBeCloseTo(0.946, 3);
  });

  test('name a group of which most are still here as the slowest', () => {
    const stuck = [...FOLLOWED, { in: '2024-01-01', animal_type: 'Bird', times: 9 }];
    expect(stillInCare(contextOf(stuck)).answer).toMatch(
      /^Slowest to leave: Bird, where more than half are still in care\. Quickest: Dog, where half leave within 5 days\./,
    );
  });
});

test('care days are set against intakes', () => {
  const view = careDays(contextOf(STAYS, 'care_by=animal_type'));
  expect(valuesByRow(view)).toEqual({ Dog: [12 / 372, 0.5, 12, 10], Cat: [360 / 372, 0.5, 360, 10] });
  expect(view.answer).toBe('The group “Cat” uses the most: 96.8% of 372 care days, with 50.0% of intakes.');
  expect(view.basis.care_days).toBe('60 days');
});

test.each([stayDistribution, stayOverTime, stillInCare, careDays])(
  'with outcomes only, %o says what is missing',
  (view) => {
    expect(view(contextOf([{ out: '2024-01-01' }]))).toMatchObject({
      missing: true,
      answer: expect.stringContaining('needs intakes'),
      data: { rows: [] },
    });
  },
);
