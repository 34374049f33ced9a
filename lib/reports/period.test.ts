import { expect, it } from 'vitest';
import { contextOf, day } from '@/lib/views/testing';
import { choosePeriod, listPeriods, parsePeriod } from './period';

// Intakes end on March 12 and outcomes two days later.
const { snapshot } = contextOf([
  { in: '2023-09-01', out: '2023-09-01' },
  { in: '2024-03-12', out: '2024-03-14' },
]);

it.each([
  ['2024-02', 'February 2024', '2024-02-01', '2024-02-29', false],
  ['2023-Q4', 'Q4 2023', '2023-10-01', '2023-12-31', false],
  ['FY2023', 'FY 2023', '2022-10-01', '2023-09-30', false],
  ['2024', '2024', '2024-01-01', '2024-03-12', true],
])('reads %s', (key, label, from, to, running) => {
  expect(parsePeriod(key, snapshot)).toMatchObject({
    label,
    running,
    span: { from: day(from), to: day(to) },
  });
});

it.each(['2024-13', '2024-Q5', '24', 'FY', '0000'])('refuses %s', (key) => {
  expect(() => parsePeriod(key, snapshot)).toThrow('is not a period');
});

it('lists the periods of the data, and opens on its last whole month', () => {
  expect(listPeriods('fiscal_year', snapshot).map(({ key }) => key)).toEqual(['FY2024', 'FY2023']);
  expect(choosePeriod(new URLSearchParams(), snapshot).key).toBe('2024-02');
});
