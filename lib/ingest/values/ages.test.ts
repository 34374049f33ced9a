import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bornOn, readAge } from './ages';

test.each([
  ['2 years', 24, 0],
  ['1 weeks', 0, 7],
  ['1 YEAR 6 MONTHS.', 18, 0],
  ['1y6m3d', 18, 3],
  ['1.5 yrs old', 18, 0],
  ['0 years', 0, 0],
])('reads %s', (text, months, days) => expect(readAge(text)).toEqual({ months, days }));

test.each(['-1 years', '800 years', '1-3 years', '< 1 year', '3', 'Adult', '5 minutes', ''])(
  'cannot read %j',
  (text) => {
    expect(readAge(text)).toBeNull();
  },
);

test('any text gives no age, or a birth on a whole day in the past', () => {
  const piece = fc.constantFrom('1', '99', '0', '.', ',', '-', ' ', 'y', 'months', 'wk', 'd', 'e');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece }), fc.string()), (text) => {
      const age = readAge(text, 'm');
      return age === null || (Number.isInteger(bornOn(20_000, age)) && bornOn(20_000, age) <= 20_000);
    }),
    { seed: 5, numRuns: 3000 },
  );
});
