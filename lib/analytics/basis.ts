import { NONE, type Buckets } from '@/lib/domain/columns';
import { covers } from '@/lib/domain/coverage';
import { dayOf } from '@/lib/domain/time';
import { calendarOf } from './axes';
import type { CoveredDays } from './periods';
import { perSnapshot, type Snapshot } from './snapshot';
import { minutesOf, nightsOf, sourcesByCode, type Clock } from './stay-columns';

/** The rows of the stays, by the day of the snapshot's calendar that dates each. */
export interface DayOrder extends Buckets {
  name: string;
  /** Gives the `hour` dimension. */
  clock: Clock;
  /** By row: the number that a selection adds up. */
  amounts: Int32Array;
}

/** The stays that a measure can draw on. */
export interface Basis {
  order: DayOrder;
  /** Whether a stay with these `MARKS` counts. By default all do. */
  counts?: (marks: number) => boolean;
  /** The days on which each source's stays count. By default all. */
  days?: CoveredDays;
}

/** A counting sort that leaves out the rows with no minute. */
export function bucketByDay(snapshot: Snapshot, minutes: Int32Array): Buckets {
  const { from, length } = calendarOf(snapshot);
  const starts = new Int32Array(length + 1);
  for (let row = 0; row < minutes.length; row++) {
    if (minutes[row] !== NONE) starts[dayOf(minutes[row]) - from + 1]++;
  }
  for (let day = 0; day < length; day++) starts[day + 1] += starts[day];
  const [items, next] = [new Int32Array(starts[length]), starts.slice()];
  for (let row = 0; row < minutes.length; row++) {
    if (minutes[row] !== NONE) items[next[dayOf(minutes[row]) - from]++] = row;
  }
  return { items, starts };
}

/** Its amounts are nights. */
export const orderBy = perSnapshot((snapshot, clock: Clock): DayOrder => ({
  ...bucketByDay(snapshot, minutesOf(snapshot, clock)),
  name: clock,
  clock,
  amounts: nightsOf(snapshot),
}));

/** Days of the calendar, `end` left out, that lie in one period and on which the same sources count. */
export interface Run {
  first: number;
  end: number;
  period: number;
  /** By source code: 0, or -1 for one that doesn't count. Unset where all count. */
  sourceSteps?: Int32Array;
}

/** Splits the calendar wherever a source starts or stops counting. */
function stretchesOf(snapshot: Snapshot, days?: CoveredDays): Omit<Run, 'period'>[] {
  const { from: origin, length } = calendarOf(snapshot);
  if (!days || length === 0) return [{ first: 0, end: length }];
  const spans = sourcesByCode(snapshot).map(days);
  const edges = spans.flat().flatMap(({ from, to }) => [from - origin, to + 1 - origin]);
  const cuts = [...new Set([0, ...edges.filter((day) => day > 0 && day < length)])].sort((a, b) => a - b);
  return cuts.flatMap((first, at) => {
    const steps = Int32Array.from(spans, (own) => (covers(own, origin + first) ? 0 : -1));
    const stretch = {
      first,
      end: cuts[at + 1] ?? length,
      sourceSteps: steps.includes(-1) ? steps : undefined,
    };
    return steps.includes(0) ? [stretch] : [];
  });
}

/** Leaves out the days whose period is -1, and the runs with no stays. */
export function runsOf(snapshot: Snapshot, { order, days }: Basis, periodOfDay: Int32Array): Run[] {
  const runs: Run[] = [];
  for (const { first: start, end: stop, sourceSteps } of stretchesOf(snapshot, days)) {
    for (let first = start, end = first + 1; first < stop; first = end++) {
      const period = periodOfDay[first];
      while (end < stop && periodOfDay[end] === period) end++;
      if (period >= 0 && order.starts[first] < order.starts[end])
        runs.push({ first, end, period, sourceSteps });
    }
  }
  return runs;
}
