/** What is worked out once for each stay of a snapshot, as columns of integers. */
import { NONE } from '@/lib/domain/columns';
import type { SourceCoverage } from '@/lib/domain/coverage';
import { nightsOfStays } from '@/lib/domain/stays';
import { perSnapshot } from './snapshot';

/** A code below `size` for each stay. Within a snapshot, its name tells it from every other. */
export interface StayColumn {
  name: string;
  codes: Int32Array;
  size: number;
}

export type Clock = 'intakeAt' | 'outcomeAt' | 'firstAt';

/** Each stay's minute by one clock, or `NONE`. */
export const minutesOf = perSnapshot(({ stays: { numbers } }, clock: Clock): Int32Array => {
  if (clock !== 'firstAt') return numbers[clock];
  const [minutes, { outcomeAt }] = [numbers.intakeAt.slice(), numbers];
  for (let row = 0; row < minutes.length; row++) if (minutes[row] === NONE) minutes[row] = outcomeAt[row];
  return minutes;
});

export const nightsOf = perSnapshot(({ stays }) => nightsOfStays(stays));

/** Each source's coverage, by its code in the stays. */
export const sourcesByCode = perSnapshot(({ stays, coverage }): SourceCoverage[] =>
  stays.texts.source.values.map((name) => coverage.find(({ source }) => source === name) ?? coverage[0]),
);

/** The facts that decide which measures count a stay. `measured` is complete, and ever in care. */
export const MARKS = { intake: 1, measured: 2, overnight: 4, open: 8 };

export const marksOf = perSnapshot((snapshot): StayColumn => {
  const { intake, outcome, status } = snapshot.stays.texts;
  const [intakes, outcomes, statuses, nights] = [
    intake.codes,
    outcome.codes,
    status.codes,
    nightsOf(snapshot),
  ];
  const [dead, inCare] = [outcome.values.indexOf('dead_on_arrival'), status.values.indexOf('in_care')];
  const codes = new Int32Array(nights.length);
  for (let row = 0; row < codes.length; row++) {
    codes[row] =
      (intakes[row] !== 0 ? MARKS.intake : 0) |
      (nights[row] >= 0 && outcomes[row] !== dead ? MARKS.measured : 0) |
      (nights[row] > 0 ? MARKS.overnight : 0) |
      (statuses[row] === inCare ? MARKS.open : 0);
  }
  return { name: 'marks', codes, size: 16 };
});
