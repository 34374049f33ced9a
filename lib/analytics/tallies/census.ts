import { bucketBy, keepRows, NONE, rowsWhere, type Buckets } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import { MINUTES_PER_DAY } from '@/lib/domain/time';
import { calendarOf } from '../axes';
import { bucketByDay, type DayOrder } from '../basis';
import type { CoveredDays } from '../periods';
import { presenceOf, presentBetween, STILL_HERE } from '../presence';
import type { Scan } from '../scan';
import type { Selection } from '../selection';
import { perSnapshot } from '../snapshot';
import { sourcesByCode } from '../stay-columns';
import { reading, type Tally } from './tally';

const censusDays: CoveredDays = (source) => source.census;

/** The stays by the day on which they join the count, or leave it. The amounts are those days. */
const movesOf = perSnapshot((snapshot, end: 'starts' | 'ends'): DayOrder => {
  const { starts, ends, [end]: days } = presenceOf(snapshot);
  const minutes = new Int32Array(days.length);
  for (let row = 0; row < days.length; row++) {
    minutes[row] = starts[row] < ends[row] && days[row] !== STILL_HERE ? days[row] * MINUTES_PER_DAY : NONE;
  }
  return { ...bucketByDay(snapshot, minutes), name: end, clock: 'firstAt', amounts: days };
});

function refuseHours(scan: Scan): void {
  if (!scan.uses('hour')) return;
  throw new Problem(
    'not_answerable',
    'Animals in care are counted at the close of a day, so not by hour.',
    422,
  );
}

/** Of one group through one slot. Few rows can hide very many: each breed and colour, on every other day. */
const MOST_STEPS = 30_000_000;

function tooManySteps(): Problem {
  return new Problem(
    'too_costly',
    'This would follow too many groups of animals in care through too many separate days. Group by less, or choose a shorter period.',
    422,
  );
}

/** By source code: 1 for each day of the calendar on which that source gives the count. */
function countedDays({ snapshot, periods }: Scan): Uint8Array[] {
  return sourcesByCode(snapshot).map((source) => periods.daysIn(source?.census ?? []));
}

/** A run of days that lie in one period, or that the query leaves out. */
interface Slot {
  period: number;
  firstDay: number;
  lastDay: number;
}

function slotsOf(
  periodOfDay: Int32Array,
  breaks: ReadonlySet<number>,
): { slots: Slot[]; slotOfDay: Int32Array } {
  const slots: Slot[] = [];
  const slotOfDay = periodOfDay.map((period, day) => {
    const last = slots.at(-1);
    if (last?.period === period && !breaks.has(day - 1)) last.lastDay = day;
    else slots.push({ period, firstDay: day, lastDay: day });
    return slots.length - 1;
  });
  return { slots, slotOfDay };
}

/** Numbers each pair of a source and a group's key, less its period, and sorts the cells by that number. */
function byKind(
  scan: Scan,
  moves: Selection[],
): { kinds: [key: number, source: number][]; sorted: Buckets[] } {
  const { codes, values } = scan.snapshot.stays.texts.source;
  const numbers = new Map<number, number>();
  const kindsOfCells = moves.map(({ rows, groups }) =>
    groups.map((key, at) => {
      const pair = key * values.length + codes[rows[at]];
      return numbers.get(pair) ?? numbers.set(pair, numbers.size).size - 1;
    }),
  );
  return {
    kinds: [...numbers.keys()].map((pair) => [Math.floor(pair / values.length), pair % values.length]),
    sorted: kindsOfCells.map((kinds) => bucketBy(kinds, numbers.size)),
  };
}

/**
 * Calls `visit` for each slot in which a source had an animal of a group in care. The work grows with the
 * cells and the slots, never with the days that each stay lasts.
 */
function sweep(
  scan: Scan,
  visit: (key: number, slot: Slot, careDays: number, atClose: number) => void,
): void {
  refuseHours(scan);
  const { snapshot } = scan;
  const origin = calendarOf(snapshot).from;
  const edges = snapshot.coverage
    .flatMap(censusDays)
    .flatMap(({ from, to }) => [from - 1 - origin, to - origin]);
  const { slots, slotOfDay } = slotsOf(scan.periods.ofDay, new Set(edges));
  const moves = (['starts', 'ends'] as const).map((end) =>
    scan.selectKeys({ order: movesOf(snapshot, end) }, { slotOfDay }),
  );
  const { kinds, sorted } = byKind(scan, moves);
  const counted = countedDays(scan);
  const [change, extraDays] = [new Int32Array(slots.length), new Float64Array(slots.length)];
  let steps = 0;
  kinds.forEach(([key, source], kind) => {
    let [first, last] = [slots.length, -1];
    sorted.forEach(({ items, starts }, leaving) => {
      const [{ weights, totals }, sign] = [moves[leaving], leaving ? -1 : 1];
      for (let i = starts[kind]; i < starts[kind + 1]; i++) {
        // A cell's days lie in one slot, and so does their mean.
        const at = slotOfDay[Math.floor(totals[items[i]] / weights[items[i]]) - origin];
        first = Math.min(first, at);
        last = Math.max(last, at);
        change[at] += sign * weights[items[i]];
        extraDays[at] += sign * (weights[items[i]] * (origin + slots[at].lastDay + 1) - totals[items[i]]);
      }
    });
    let at = first;
    for (let inCare = 0; at < slots.length && (at <= last || inCare > 0); at++) {
      const slot = slots[at];
      const careDays = inCare * (slot.lastDay + 1 - slot.firstDay) + extraDays[at];
      inCare += change[at];
      if (careDays > 0 && slot.period >= 0 && counted[source][slot.lastDay] === 1) {
        visit(key + slot.period, slot, careDays, inCare);
      }
    }
    change.fill(0, first, at);
    extraDays.fill(0, first, at);
    steps += at - first;
    if (steps > MOST_STEPS) throw tooManySteps();
  });
}

/** The selected stays that are in care on any day for which `counts` is true. */
function presentOn(scan: Scan, counts: (day: number) => boolean): Int32Array {
  refuseHours(scan);
  const { snapshot } = scan;
  const [{ starts, ends }, { from: origin, length }] = [presenceOf(snapshot), calendarOf(snapshot)];
  const asked = rowsWhere(length, counts);
  const [first, last] = [origin + (asked.at(0) ?? length), origin + (asked.at(-1) ?? -1)];
  const daysBefore = countedDays(scan).map((counted) => {
    const before = new Int32Array(length + 1);
    for (const day of asked) before[day + 1] = counted[day];
    for (let day = 0; day < length; day++) before[day + 1] += before[day];
    return before;
  });
  const sources = snapshot.stays.texts.source.codes;
  const rows = scan.passing(presentBetween(presenceOf(snapshot), first, last));
  const isCounted = (row: number): boolean =>
    daysBefore[sources[row]][Math.min(ends[row] - origin, length)] >
    daysBefore[sources[row]][starts[row] - origin];
  return keepRows(rows, isCounted);
}

function add(sums: number[], group: number, amount: number): void {
  sums[group] = (sums[group] ?? 0) + amount;
}

const census: Tally<{ careDays: number; days: number }> = {
  behind: (scan) => presentOn(scan, (day) => scan.periods.ofDay[day] >= 0),
  run: (scan) => {
    const totals: number[] = [];
    sweep(scan, (key, _, careDays) => add(totals, scan.grouping.numberOf(key), careDays));
    const coverageOf = scan.coverage(censusDays);
    return (group) => {
      const period = coverageOf(scan.grouping.keys[group]);
      return reading({ careDays: totals[group] ?? 0, days: period.coveredDays }, 0, period, 'no_window');
    };
  },
};

const headcount: Tally<number> = {
  behind: (scan) => {
    const { lastDay } = scan.coverage(censusDays)(0);
    return presentOn(scan, (day) => day === lastDay);
  },
  run: (scan) => {
    const coverageOf = scan.coverage(censusDays);
    const atEnd: number[] = [];
    sweep(scan, (key, slot, _, atClose) => {
      const { lastDay, lastDayCovered } = coverageOf(key);
      // A period that ends outside the window still gets its row, to say that the count is unknown.
      if (!lastDayCovered) scan.grouping.numberOf(key);
      else if (slot.lastDay === lastDay && atClose > 0) add(atEnd, scan.grouping.numberOf(key), atClose);
    });
    return (group) => ({
      counts: atEnd[group] ?? 0,
      partial: false,
      unknown: coverageOf(scan.grouping.keys[group]).lastDayCovered ? undefined : 'no_window',
    });
  },
};

export const CENSUS_TALLIES = { census, headcount };
