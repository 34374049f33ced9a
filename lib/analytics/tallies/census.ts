import { bucketBy, NONE } from '@/lib/domain/columns';
import { covers } from '@/lib/domain/coverage';
import { Problem } from '@/lib/domain/problem';
import { dayOf } from '@/lib/domain/time';
import { calendarOf } from '../axes';
import { Grouping } from '../grouping';
import type { CoveredDays } from '../periods';
import { sourcesByCode, type Basis, type Scan, type Selection } from '../scan';
import { perSnapshot } from '../snapshot';
import { reading, type Tally } from './tally';

/** A stay is in care at the close of each day from `starts[row]` up to, but not on, `ends[row]`. */
export interface Presence {
  starts: Int32Array;
  ends: Int32Array;
}

const STILL_HERE = 0x7fffffff;

/** In `Day`s. A stay counts only on the `census` days of its source. Both are 0 for one that never does. */
export const presenceOf = perSnapshot((snapshot): Presence => {
  const { length, numbers, texts } = snapshot.stays;
  const sources = sourcesByCode(snapshot);
  const [lost, dead] = [
    texts.status.values.indexOf('outcome_missing'),
    texts.outcome.values.indexOf('dead_on_arrival'),
  ];
  const [starts, ends] = [new Int32Array(length), new Int32Array(length)];
  for (let row = 0; row < length; row++) {
    if (texts.status.codes[row] === lost || texts.outcome.codes[row] === dead) continue;
    const { window } = sources[texts.source.codes[row]];
    const end = numbers.outcomeAt[row] === NONE ? STILL_HERE : dayOf(numbers.outcomeAt[row]);
    if (numbers.intakeAt[row] !== NONE) starts[row] = dayOf(numbers.intakeAt[row]);
    else if (numbers.stayNumber[row] === 1 && covers(window, end)) starts[row] = window[0].from;
    else continue;
    ends[row] = end;
  }
  return { starts, ends };
});

/** The stays in care at some time from `firstDay` of the calendar to the query's last: for one day, very few. */
function presentStays({ snapshot, periods }: Scan, firstDay: number): Basis {
  const { starts, ends } = presenceOf(snapshot);
  const origin = calendarOf(snapshot).from;
  const first =
    origin +
    Math.max(
      firstDay,
      periods.ofDay.findIndex((period) => period >= 0),
    );
  const last = origin + periods.ofDay.findLastIndex((period) => period >= 0);
  const rows = new Int32Array(starts.length);
  let count = 0;
  for (let row = 0; row < starts.length; row++) {
    if (ends[row] > first && starts[row] <= last && starts[row] < ends[row]) rows[count++] = row;
  }
  return { clock: 'firstAt', items: rows.subarray(0, count), starts: Int32Array.of(0, count) };
}

const censusDays: CoveredDays = (source) => source.census;

/** The stays that pass the filters, with keys that leave out the period: a stay can span many. */
function selectPresent(scan: Scan, firstDay = 0): Selection {
  if (scan.uses('hour')) {
    throw new Problem(
      'not_answerable',
      'Animals in care are counted at the close of a day, so not by hour.',
      422,
    );
  }
  return scan.selectKeys(presentStays(scan, firstDay), Int32Array.of(0));
}

/** Calls `visit` with each run of calendar days, `end` left out, on which a stay counts. */
function runsOfStays(scan: Scan): (row: number, visit: (start: number, end: number) => void) => void {
  const { starts, ends } = presenceOf(scan.snapshot);
  const [sources, { codes }] = [sourcesByCode(scan.snapshot), scan.snapshot.stays.texts.source];
  const origin = calendarOf(scan.snapshot).from;
  return (row, visit) => {
    const spans = sources[codes[row]].census;
    for (let i = 0; i < spans.length; i++) {
      const start = Math.max(starts[row], spans[i].from);
      const end = Math.min(ends[row], spans[i].to + 1);
      if (start < end) visit(start - origin, end - origin);
    }
  };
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

/**
 * Calls `visit` for each slot of each group that had an animal in care. The work grows with the stays and
 * the slots, never with the days that each stay lasts.
 */
function sweep(
  scan: Scan,
  firstDay: number,
  visit: (key: number, slot: Slot, careDays: number, atClose: number) => void,
): void {
  const { rows, groups } = selectPresent(scan, firstDay);
  const kinds = new Grouping(scan.snapshot, scan.query);
  const { items, starts } = bucketBy(
    groups.map((key) => kinds.numberOf(key)),
    kinds.keys.length,
    rows,
  );
  const origin = calendarOf(scan.snapshot).from;
  const lastDays = scan.snapshot.coverage.flatMap(censusDays).map(({ to }) => to - origin);
  const { slots, slotOfDay } = slotsOf(scan.periods.ofDay, new Set(lastDays));
  const [change, extraDays] = [new Int32Array(slots.length), new Float64Array(slots.length)];
  const step = (day: number, by: number): void => {
    change[slotOfDay[day]] += by;
    extraDays[slotOfDay[day]] += by * (slots[slotOfDay[day]].lastDay + 1 - day);
  };
  const add = (start: number, end: number): void => (step(start, 1), step(end, -1));
  const runsOf = runsOfStays(scan);
  kinds.keys.forEach((key, kind) => {
    for (let i = starts[kind]; i < starts[kind + 1]; i++) runsOf(items[i], add);
    for (let at = 0, inCare = 0; at < slots.length; at++) {
      const slot = slots[at];
      const careDays = inCare * (slot.lastDay + 1 - slot.firstDay) + extraDays[at];
      inCare += change[at];
      if (slot.period >= 0 && careDays > 0) visit(key + slot.period, slot, careDays, inCare);
    }
    change.fill(0);
    extraDays.fill(0);
  });
}

/** The selected stays that are in care on any day for which `counts` is true. */
function presentOn(scan: Scan, counts: (day: number) => boolean): Int32Array {
  const before = new Int32Array(scan.periods.ofDay.length + 1);
  scan.periods.ofDay.forEach((_, day) => (before[day + 1] = before[day] + Number(counts(day))));
  const runsOf = runsOfStays(scan);
  let days = 0;
  const add = (start: number, end: number): void => void (days += before[end] - before[start]);
  return selectPresent(scan).rows.filter((row) => ((days = 0), runsOf(row, add), days > 0));
}

const census: Tally<{ careDays: number; days: number }> = {
  behind: (scan) => presentOn(scan, (day) => scan.periods.ofDay[day] >= 0),
  run: (scan) => {
    const totals = new Map<number, number>();
    sweep(scan, 0, (key, _, careDays) => {
      const group = scan.grouping.numberOf(key);
      totals.set(group, (totals.get(group) ?? 0) + careDays);
    });
    const coverageOf = scan.coverage(censusDays);
    return (group) => {
      const period = coverageOf(scan.grouping.keys[group]);
      return reading({ careDays: totals.get(group) ?? 0, days: period.coveredDays }, 0, period, 'no_window');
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
    const atEnd = new Map<number, number>();
    // With no groups, only the period's last day matters.
    const firstDay = scan.grouping.levels.length === 0 ? coverageOf(0).lastDay : 0;
    sweep(scan, firstDay, (key, slot, _, atClose) => {
      const { lastDay, lastDayCovered } = coverageOf(key);
      // A period that ends outside the window still gets its row, to say that the count is unknown.
      if (!lastDayCovered) scan.grouping.numberOf(key);
      else if (slot.lastDay === lastDay && atClose > 0) atEnd.set(scan.grouping.numberOf(key), atClose);
    });
    return (group) => ({
      counts: atEnd.get(group) ?? 0,
      partial: false,
      unknown: coverageOf(scan.grouping.keys[group]).lastDayCovered ? undefined : 'no_window',
    });
  },
};

export const CENSUS_TALLIES = { census, headcount };
