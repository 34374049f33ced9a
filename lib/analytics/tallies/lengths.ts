import { bucketBy, gather, type Buckets } from '@/lib/domain/columns';
import { dayOf } from '@/lib/domain/time';
import type { Kind } from '@/lib/domain/vocabulary';
import { calendarOf, nightsOf } from '../axes';
import { makeBasis, sourcesByCode, type Basis, type Scan, type Selection } from '../scan';
import { perSnapshot, type Snapshot } from '../snapshot';
import type { Exit } from '../survival';
import { stayTally, windowOrOwnDays } from './records';
import { countByGroup, reading, type Lengths, type Survival, type Tallies, type Tally } from './tally';

type SameDay = 'include' | 'exclude';

/** Whether a stay is complete, and was ever in care. */
function isMeasured(snapshot: Snapshot, sameDay: SameDay): (row: number) => boolean {
  const { outcome } = snapshot.stays.texts;
  const [nights, dead] = [nightsOf(snapshot), outcome.values.indexOf('dead_on_arrival')];
  const least = sameDay === 'exclude' ? 1 : 0;
  return (row) => nights[row] >= least && outcome.codes[row] !== dead;
}

const completedStays = perSnapshot((snapshot, choice: `${Kind} ${SameDay}`): Basis => {
  const clock = choice.startsWith('intake') ? 'intakeAt' : 'outcomeAt';
  return makeBasis(snapshot, clock, isMeasured(snapshot, choice.endsWith('exclude') ? 'exclude' : 'include'));
});

function completedBasis({ snapshot, query }: Scan): Basis {
  return completedStays(snapshot, `${query.cohort ?? 'outcome'} ${query.sameDay ?? 'include'}`);
}

const followedStays = perSnapshot((snapshot, sameDay: SameDay): Basis => {
  const { intake, status } = snapshot.stays.texts;
  const [measured, inCare] = [isMeasured(snapshot, sameDay), status.values.indexOf('in_care')];
  return makeBasis(
    snapshot,
    'intakeAt',
    (row, _, source) =>
      intake.codes[row] !== 0 &&
      source.outcomes.length > 0 &&
      (status.codes[row] === inCare || measured(row)),
  );
});

/** Twice the days for which each stay was followed, plus one where it is still open. */
const followUpOf = perSnapshot((snapshot): Int32Array => {
  const { numbers, texts } = snapshot.stays;
  const lastDays = sourcesByCode(snapshot).map((source) => source?.outcomes.at(-1)?.to ?? -Infinity);
  return nightsOf(snapshot).map((nights, row) =>
    nights >= 0
      ? 2 * nights
      : 2 * Math.max(0, lastDays[texts.source.codes[row]] - dayOf(numbers.intakeAt[row])) + 1,
  );
});

/** Outside a source's window only leftover stays are on record, and they are the longest by far. */
function selectInWindows(scan: Scan, basis: Basis): Selection {
  const selection = scan.select(basis);
  const periods = scan.grouping.keys.map((key) => scan.periods.ofKey(key));
  const counts = sourcesByCode(scan.snapshot).map((source, code) => {
    if (code === 0 || source.window.length === 0) return new Uint8Array(periods.length).fill(1);
    const coverage = scan.periods.coverage(source.window);
    return Uint8Array.from(periods, (period) => Number((coverage.get(period)?.coveredDays ?? 0) > 0));
  });
  if (counts.every((byGroup) => !byGroup.includes(0))) return selection;
  return dropUncounted(selection, scan.snapshot.stays.texts.source.codes, counts);
}

function dropUncounted(all: Selection, sources: Int32Array, counts: Uint8Array[]): Selection {
  const [rows, groups] = [new Int32Array(all.rows.length), new Int32Array(all.rows.length)];
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    rows[count] = all.rows[i];
    groups[count] = all.groups[i];
    count += counts[sources[all.rows[i]]][all.groups[i]];
  }
  return { rows: rows.subarray(0, count), groups: groups.subarray(0, count) };
}

function sumByGroup({ rows, groups }: Selection, numbers: Int32Array, groupCount: number): Float64Array {
  const sums = new Float64Array(groupCount);
  for (let i = 0; i < rows.length; i++) sums[groups[i]] += numbers[rows[i]];
  return sums;
}

const nightsTally: Tally<Tallies['nights']> = {
  behind: (scan) => selectInWindows(scan, completedBasis(scan)).rows,
  run: (scan) => {
    const selection = selectInWindows(scan, completedBasis(scan));
    const [countOf, totals] = [
      countByGroup(scan, selection),
      sumByGroup(selection, nightsOf(scan.snapshot), scan.groupCount),
    ];
    const coverageOf = scan.coverage(windowOrOwnDays);
    return (group) => {
      const counts = { stays: countOf(group), total: totals.at(group) ?? 0 };
      return reading(counts, counts.stays, coverageOf(scan.grouping.keys[group]), 'no_window');
    };
  },
};

/** Sorts whole numbers below `counts.length` in place. A histogram is far quicker for all but a few. */
function sortWhole(values: Int32Array, counts: Int32Array): Int32Array {
  if (values.length < 200) return values.sort();
  for (let i = 0; i < values.length; i++) counts[values[i]]++;
  for (let value = 0, at = 0; at < values.length; value++) {
    values.fill(value, at, (at += counts[value]));
    counts[value] = 0;
  }
  return values;
}

/** A tally of one whole number for each stay. `read` gets a group's numbers, and a way to have them sorted. */
function spreadTally<T>(
  basis: (scan: Scan) => Basis,
  numbersOf: (snapshot: Snapshot) => Int32Array,
  read: (numbers: Int32Array, sorted: () => Int32Array) => T,
): Tally<T> {
  return {
    behind: (scan) => selectInWindows(scan, basis(scan)).rows,
    run: (scan) => {
      const { rows, groups } = selectInWindows(scan, basis(scan));
      const { items, starts }: Buckets = bucketBy(
        groups,
        scan.groupCount,
        gather(numbersOf(scan.snapshot), rows),
      );
      const histogram = new Int32Array(2 * calendarOf(scan.snapshot).length + 2);
      const coverageOf = scan.coverage(windowOrOwnDays);
      return (group) => {
        const numbers = items.subarray(starts.at(group) ?? items.length, starts.at(group + 1));
        let sorted: Int32Array | undefined;
        const counts = read(numbers, () => (sorted ??= sortWhole(numbers, histogram)));
        return reading(counts, numbers.length, coverageOf(scan.grouping.keys[group]), 'no_window');
      };
    },
  };
}

function readLengths(nights: Int32Array, sorted: () => Int32Array): Lengths {
  return {
    stays: nights.length,
    quantile: (fraction) => {
      if (nights.length === 0) return null;
      const rank = fraction * (nights.length - 1);
      const [below, above] = [sorted()[Math.floor(rank)], sorted()[Math.ceil(rank)]];
      return below + (above - below) * (rank % 1);
    },
  };
}

function exitsOf(followUps: Int32Array): Exit[] {
  const exits: Exit[] = [];
  for (let i = 0, exit: Exit | undefined; i < followUps.length; i++) {
    const days = followUps[i] >> 1;
    if (exit?.days !== days) exits.push((exit = { days, left: 0, censored: 0 }));
    if (followUps[i] & 1) exit.censored++;
    else exit.left++;
  }
  return exits;
}

export const LENGTH_TALLIES = {
  completed: stayTally(completedBasis),
  nights: nightsTally,
  lengths: spreadTally(completedBasis, nightsOf, readLengths),
  survival: spreadTally(
    ({ snapshot, query }) => followedStays(snapshot, query.sameDay ?? 'include'),
    followUpOf,
    (followUps, sorted): Survival => ({ stays: followUps.length, exits: () => exitsOf(sorted()) }),
  ),
};
