import type { SurvivalStep } from './answer';

/** Of the stays followed for exactly `days`: how many ended then, and how many were still open. */
export interface Exit {
  days: number;
  left: number;
  censored: number;
}

const Z_95 = 1.959964;

/**
 * One step for each of `exits`, which are in order of days. The band is Greenwood's, on the log-log scale,
 * which keeps it between 0 and 1.
 */
export function kaplanMeier(exits: readonly Exit[]): SurvivalStep[] {
  let atRisk = exits.reduce((sum, { left, censored }) => sum + left + censored, 0);
  let remaining = 1;
  let greenwood = 0;
  return exits.map(({ days, left, censored }) => {
    remaining *= 1 - left / atRisk;
    greenwood += left / (atRisk * (atRisk - left));
    const spread =
      remaining > 0 && remaining < 1 ? Math.exp((Z_95 * Math.sqrt(greenwood)) / -Math.log(remaining)) : 1;
    const step = { days, atRisk, left, remaining, low: remaining ** spread, high: remaining ** (1 / spread) };
    atRisk -= left + censored;
    return step;
  });
}

export function medianOfCurve(curve: readonly SurvivalStep[]): number | null {
  // A product of fractions can land a rounding error above exactly one half.
  return curve.find(({ remaining }) => remaining <= 0.5 + 1e-12)?.days ?? null;
}
