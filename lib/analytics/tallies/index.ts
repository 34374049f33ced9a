import { CENSUS_TALLIES } from './census';
import { LENGTH_TALLIES } from './lengths';
import { RECORD_TALLIES } from './records';
import type { Tally } from './tally';
import { wholeMonthsTally } from './whole-months';

export const TALLIES = {
  ...RECORD_TALLIES,
  ...LENGTH_TALLIES,
  ...CENSUS_TALLIES,
  wholeMonths: wholeMonthsTally,
};

export type TallyName = keyof typeof TALLIES;

/** One group's counts, from which its measures are worked out. */
export type Tallies = { [Name in TallyName]: (typeof TALLIES)[Name] extends Tally<infer T> ? T : never };
