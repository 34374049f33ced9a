import { expect, test } from 'vitest';
import { contextOf, type TestStay } from '@/lib/views/testing';
import { ask } from './testing';

function on(day: string, times: number, more: TestStay = {}): TestStay {
  return { in: day, out: day, times, ...more };
}

function answer(stays: TestStay[], search: string): string {
  return ask(contextOf(stays).snapshot, search).view.answer;
}

test('a peak that several periods share is given to all of them', () => {
  const months = [on('2024-01-01', 5), on('2024-02-10', 9), on('2024-03-10', 9), on('2024-04-30', 6)];
  expect(answer(months, 'measure=intakes&by=month')).toBe(
    'The number of intakes rose from 5 in Jan 2024 to 6 in Apr 2024. It was highest in Feb 2024 and in Mar 2024, at 9.',
  );
});

test('a partial period that has more is not passed over in silence', () => {
  const months = [on('2024-01-20', 30), on('2024-02-10', 9), on('2024-03-10', 12), on('2024-04-30', 6)];
  expect(answer(months, 'measure=intakes&by=month&sort=highest')).toBe(
    'Leaving out partial figures, Mar 2024 has the most: 12 of 57 intakes (21.1%).',
  );
  expect(answer(months, 'measure=intakes&by=month')).toBe(
    'The number of intakes fell from 9 in Feb 2024 to 6 in Apr 2024. Leaving out partial figures, it was highest in Mar 2024, at 12.',
  );
});

test('nor is a small group that is higher or lower', () => {
  const breeds = (nights: number): TestStay[] => [
    on('2024-01-01', 20, { breed: 'Beagle' }),
    on('2024-01-21', 20, { breed: 'Boxer', out: '2024-01-31' }),
    on('2024-01-01', 1, { breed: 'Dingo', out: `2024-01-${1 + nights}` }),
  ];
  const ends = 'is highest for “Boxer”, at 10 days, and lowest for “Beagle”, at 0 days.';
  expect(answer(breeds(25), 'measure=avg_days&by=breed')).toBe(
    `Leaving out small groups, the average stay ${ends}`,
  );
  expect(answer(breeds(9), 'measure=avg_days&by=breed')).toBe(`The average stay ${ends}`);
});

test('a tie that runs on into the rest is said to be of the groups shown', () => {
  const breeds = [...'ABCD'].map((breed) => on('2024-01-01', 5, { breed }));
  expect(answer(breeds, 'measure=intakes&by=breed&top=2')).toBe(
    'Of the groups shown, “A” and “B” have the most: 5 each of 20 intakes (25.0%).',
  );
});

test('the latest whole period is not an earlier one', () => {
  const stays = [
    on('2024-01-01', 3),
    on('2024-01-02', 2, { animal_type: 'Cat' }),
    on('2024-02-29', 4, { outcome: 'transfer' }),
  ];
  expect(answer(stays, 'measure=adoptions&by=month,animal_type')).toMatch(
    /^In Feb 2024, the number of adoptions is 0 for/,
  );
  const unfinished = [...stays.slice(0, 2), on('2024-02-29', 4, { outcome: 'dead_on_arrival' })];
  expect(answer(unfinished, 'measure=avg_days&by=month,animal_type')).not.toContain('latest whole month,');
});
