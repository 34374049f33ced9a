import { CENSUS_TALLIES } from './census';
import { LENGTH_TALLIES } from './lengths';
import { RECORD_TALLIES } from './records';
import type { Tallies, Tally, TallyName } from './tally';
import { wholeMonthsTally } from './whole-months';

export const TALLIES: { [Name in TallyName]: Tally<Tallies[Name]> } = {
  ...RECORD_TALLIES,
  ...LENGTH_TALLIES,
  ...CENSUS_TALLIES,
  wholeMonths: wholeMonthsTally,
};
