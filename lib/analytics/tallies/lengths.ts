import { bucketBy, gather, keepRows } from '@/lib/domain/columns';
import { dayOf } from '@/lib/domain/time';
import { calendarOf } from '../axes';
import { orderBy, type Basis } from '../basis';
import type { Scan } from '../scan';
import type { Selection } from '../selection';
import { perSnapshot } from '../snapshot';
import { MARKS, nightsOf, sourcesByCode, type StayColumn } from '../stay-columns';
import type { Exit } from '../survival';
import { stayTally, windowOrOwnDays } from './records';
import { reading, sumByGroup, type Lengths, type Survival, type Tallies, type Tally } from './tally';

function isMeasured({ query }: Scan): (marks: number) => boolean {
  const needed = MARKS.measured | (query.sameDay === 'exclude' ? MARKS.overnight : 0);
  return (marks) => (marks & needed) === needed;
}

function completedStays(scan: Scan): Basis {
  return { order: orderBy(scan.snapshot, `${scan.query.cohort ?? 'outcome'}At`), counts: isMeasured(scan) };
}

function followedStays(scan: Scan): Basis {
  const measured = isMeasured(scan);
  return {
    order: orderBy(scan.snapshot, 'intakeAt'),
    counts: (marks) => (marks & MARKS.intake) !== 0 && ((marks & MARKS.open) !== 0 || measured(marks)),
    days: ({ outcomes }) => (outcomes.length > 0 ? [{ from: -Infinity, to: Infinity }] : []),
  };
}

/** Twice the days for which each stay was followed, plus one where it is still open. */
const followUpOf = perSnapshot((snapshot): StayColumn => {
  const [{ intakeAt }, sources] = [snapshot.stays.numbers, snapshot.stays.texts.source.codes];
  const lastDays = sourcesByCode(snapshot).map((source) => source?.outcomes.at(-1)?.to ?? -Infinity);
  const [codes, most] = [nightsOf(snapshot).slice(), calendarOf(snapshot).length];
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] >= 0) codes[row] *= 2;
    else codes[row] = 2 * Math.min(most, Math.max(0, lastDays[sources[row]] - dayOf(intakeAt[row]))) + 1;
  }
  return { name: 'follow-up', codes, size: 2 * most + 2 };
});

/** Outside a source's window only leftover stays are on record, and they are the longest by far. */
function inWindows(scan: Scan, groupKeys: readonly number[]): Uint8Array[] | null {
  const periods = groupKeys.map((key) => scan.periods.ofKey(key));
  const counts = sourcesByCode(scan.snapshot).map((source, code) => {
    if (code === 0 || source.window.length === 0) return new Uint8Array(periods.length).fill(1);
    const coverage = scan.periods.coverage(source.window);
    return Uint8Array.from(periods, (period) => Number((coverage.get(period)?.coveredDays ?? 0) > 0));
  });
  return counts.some((byGroup) => byGroup.includes(0)) ? counts : null;
}

function rowsInWindows(scan: Scan, basis: Basis): Int32Array {
  const [rows, counts, sources] = [
    scan.rows(basis),
    inWindows(scan, [0]),
    scan.snapshot.stays.texts.source.codes,
  ];
  return counts ? keepRows(rows, (row) => counts[sources[row]][0] === 1) : rows;
}

/** A cell that doesn't count weighs nothing, but its group is still met. */
function selectInWindows(scan: Scan, basis: Basis, reads?: StayColumn): Selection {
  const selection = scan.select(basis, reads);
  const { rows, groups, weights, totals } = selection;
  const [counts, sources] = [inWindows(scan, scan.grouping.keys), scan.snapshot.stays.texts.source.codes];
  for (let i = 0; counts !== null && i < rows.length; i++) {
    if (counts[sources[rows[i]]][groups[i]] === 0) weights[i] = totals[i] = 0;
  }
  return selection;
}

const nightsTally: Tally<Tallies['nights']> = {
  behind: (scan) => rowsInWindows(scan, completedStays(scan)),
  run: (scan) => {
    const { groups, weights, totals } = selectInWindows(scan, completedStays(scan));
    const [countOf, totalOf] = [sumByGroup(scan, groups, weights), sumByGroup(scan, groups, totals)];
    const coverageOf = scan.coverage(windowOrOwnDays);
    return (group) => {
      const counts = { stays: countOf(group), total: totalOf(group) };
      return reading(counts, counts.stays, coverageOf(scan.grouping.keys[group]), 'no_window');
    };
  },
};

/** One group's follow-ups in rising order, each with its count of stays. */
interface Spread {
  stays: number;
  followUps: Int32Array;
  weights: Int32Array;
}

function spreadTally<T>(basis: (scan: Scan) => Basis, read: (spread: Spread) => T): Tally<T> {
  return {
    behind: (scan) => rowsInWindows(scan, basis(scan)),
    run: (scan) => {
      const column = followUpOf(scan.snapshot);
      const { rows, groups, weights } = selectInWindows(scan, basis(scan), column);
      const numbers = gather(column.codes, rows);
      const rising = bucketBy(numbers, column.size).items;
      const { items, starts } = bucketBy(gather(groups, rising), scan.groupCount, rising);
      const [sorted, sortedWeights] = [gather(numbers, items), gather(weights, items)];
      const [countOf, coverageOf] = [sumByGroup(scan, groups, weights), scan.coverage(windowOrOwnDays)];
      return (group) => {
        const [start, end, stays] = [starts.at(group) ?? items.length, starts.at(group + 1), countOf(group)];
        const counts = read({
          stays,
          followUps: sorted.subarray(start, end),
          weights: sortedWeights.subarray(start, end),
        });
        return reading(counts, stays, coverageOf(scan.grouping.keys[group]), 'no_window');
      };
    },
  };
}

/** The nights of the stay that has `rank` shorter ones before it. */
function nightsAt({ followUps, weights }: Spread, rank: number): number {
  let at = 0;
  for (let passed = weights[0]; passed <= rank;) passed += weights[++at];
  return followUps[at] >> 1;
}

function readLengths(spread: Spread): Lengths {
  return {
    stays: spread.stays,
    quantile: (fraction) => {
      if (spread.stays === 0) return null;
      const rank = fraction * (spread.stays - 1);
      const [below, above] = [nightsAt(spread, Math.floor(rank)), nightsAt(spread, Math.ceil(rank))];
      return below + (above - below) * (rank % 1);
    },
  };
}

function exitsOf({ followUps, weights }: Spread): Exit[] {
  const exits: Exit[] = [];
  for (let i = 0, exit: Exit | undefined; i < followUps.length; i++) {
    if (weights[i] === 0) continue;
    const days = followUps[i] >> 1;
    if (exit?.days !== days) exits.push((exit = { days, left: 0, censored: 0 }));
    if (followUps[i] & 1) exit.censored += weights[i];
    else exit.left += weights[i];
  }
  return exits;
}

export const LENGTH_TALLIES = {
  completed: stayTally(completedStays),
  nights: nightsTally,
  lengths: spreadTally(completedStays, readLengths),
  survival: spreadTally(followedStays, (spread): Survival => ({
    stays: spread.stays,
    exits: () => exitsOf(spread),
  })),
};
