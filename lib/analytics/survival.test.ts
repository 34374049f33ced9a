import { expect, test } from 'vitest';
import { kaplanMeier, medianOfCurve } from './survival';

// Weeks in remission of the 6-MP arm of Freireich et al. (1963), the usual textbook example. Negative is censored.
const WEEKS = [6, 6, 6, -6, 7, -9, 10, -10, -11, 13, 16, -17, -19, -20, 22, 23, -25, -32, -32, -34, -35];

const curve = kaplanMeier(
  [...new Set(WEEKS.map(Math.abs))].map((days) => ({
    days,
    left: WEEKS.filter((weeks) => weeks === days).length,
    censored: WEEKS.filter((weeks) => weeks === -days).length,
  })),
);

test('reproduces the published table, with its log-log 95% limits', () => {
  const rounded = (share) => Number(share.toFixed(4));
  expect(
    curve
      .filter(({ left }) => left > 0)
      .map((step) => [step.days, step.atRisk, ...[step.remaining, step.low, step.high].map(rounded)]),
  ).toEqual([
    [6, 21, 0.8571, 0.6197, 0.9516],
    [7, 17, 0.8067, 0.5631, 0.9228],
    [10, 15, 0.7529, 0.5032, 0.8894],
    [13, 12, 0.6902, 0.4316, 0.8491],
    [16, 11, 0.6275, 0.3675, 0.8049],
    [22, 7, 0.5378, 0.2678, 0.7468],
    [23, 6, 0.4482, 0.1881, 0.6801],
  ]);
  expect(medianOfCurve(curve)).toBe(23);
});

test('exactly half is the median, whatever the rounding', () => {
  const exits = Array.from({ length: 14 }, (_, days) => ({ days, left: 1, censored: 0 }));
  expect(medianOfCurve(kaplanMeier(exits))).toBe(6);
});
