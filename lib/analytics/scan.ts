import { bucketBy, NONE, type Buckets } from '@/lib/domain/columns';
import type { SourceCoverage } from '@/lib/domain/coverage';
import { dayOf, type Day } from '@/lib/domain/time';
import { axisOf, calendarOf, hourAxis, minutesOf, wanted, type Axis, type Clock } from './axes';
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from './dimensions';
import { Grouping, positionIn } from './grouping';
import { Periods, UNCOVERED, type CoveredDays, type PeriodCoverage } from './periods';
import type { Query } from './query';
import { perSnapshot, type Snapshot } from './snapshot';

/** The rows of the stays that a measure can draw on, by the day of the snapshot's calendar that dates each. */
export interface Basis extends Buckets {
  clock: Clock;
}

/** Stays that passed the filters, each beside its group. It lasts only until the snapshot's next one. */
export interface Selection {
  rows: Int32Array;
  groups: Int32Array;
}

/** Each source's coverage, by its code in the stays. */
export const sourcesByCode = perSnapshot(({ stays, coverage }): SourceCoverage[] =>
  stays.texts.source.values.map((name) => coverage.find(({ source }) => source === name) ?? coverage[0]),
);

export function makeBasis(
  snapshot: Snapshot,
  clock: Clock,
  counts: (row: number, day: Day, source: SourceCoverage) => boolean,
): Basis {
  const [minutes, origin] = [minutesOf(snapshot, clock), calendarOf(snapshot).from];
  const [sources, sourceCodes] = [sourcesByCode(snapshot), snapshot.stays.texts.source.codes];
  const [rows, days] = [new Int32Array(minutes.length), new Int32Array(minutes.length)];
  let count = 0;
  for (let row = 0; row < minutes.length; row++) {
    const day = dayOf(minutes[row]);
    if (minutes[row] === NONE || !counts(row, day, sources[sourceCodes[row]])) continue;
    rows[count] = row;
    days[count++] = day - origin;
  }
  return { clock, ...bucketBy(days.subarray(0, count), calendarOf(snapshot).length, rows) };
}

/** Queries never overlap, so they share one place to select into, and allocate nothing as large as the data. */
const scratchOf = perSnapshot(({ stays }): Selection => ({
  rows: new Int32Array(stays.length),
  groups: new Int32Array(stays.length),
}));

// The hot loops. Each is its own function so that it is compiled for typed arrays alone.

/** Copies a run of days at a time, and gives its stays the group that `groupOf` makes of their period. */
function onDays(
  { items, starts }: Basis,
  periodOfDay: Int32Array,
  { rows, groups }: Selection,
  groupOf: (period: number) => number,
): Selection {
  let count = 0;
  for (let first = 0, end = 1; first < periodOfDay.length; first = end++) {
    const period = periodOfDay[first];
    while (end < periodOfDay.length && periodOfDay[end] === period) end++;
    if (period < 0 || starts[first] === starts[end]) continue;
    rows.set(items.subarray(starts[first], starts[end]), count);
    groups.fill(groupOf(period), count, (count += starts[end] - starts[first]));
  }
  return { rows: rows.subarray(0, count), groups: groups.subarray(0, count) };
}

/** Adds each stay's step to its key, and drops it where the step is -1. */
function alongAxis({ rows, groups }: Selection, positions: Int32Array, steps: Int32Array): Selection {
  let count = 0;
  for (let i = 0, length = rows.length; i < length; i++) {
    const row = rows[i];
    const step = steps[positions[row]];
    rows[count] = row;
    groups[count] = groups[i] + step;
    // With no branch, which the processor would often guess wrong.
    count = (count + 1 + (step >> 31)) | 0;
  }
  return { rows: rows.subarray(0, count), groups: groups.subarray(0, count) };
}

/** One query's pass over a snapshot: its filters, its groups and how well their periods are covered. */
export class Scan {
  readonly grouping: Grouping;
  readonly periods: Periods;
  /** Those that it filters or groups by, apart from the calendar's. */
  private readonly stayDimensions: DimensionName[];
  private latest?: { basis: Basis; selection: Selection };

  constructor(
    readonly snapshot: Snapshot,
    readonly query: Query,
  ) {
    this.grouping = new Grouping(snapshot, query);
    this.periods = new Periods(snapshot, query, this.grouping.levels);
    this.stayDimensions = DIMENSION_NAMES.filter((name) => !DIMENSIONS[name].calendar && this.uses(name));
  }

  get groupCount(): number {
    return this.grouping.keys.length;
  }

  uses(name: DimensionName): boolean {
    return this.query.filters?.[name] !== undefined || (this.query.by?.includes(name) ?? false);
  }

  /** With group keys, not numbers. `periodOfDay` stands in for the query's own periods. */
  selectKeys(basis: Basis, periodOfDay: Int32Array = this.periods.ofDay): Selection {
    this.latest = undefined;
    let selection = onDays(basis, periodOfDay, scratchOf(this.snapshot), (period) => period);
    for (const name of this.stayDimensions) {
      const axis: Axis = name === 'hour' ? hourAxis(this.snapshot, basis.clock) : axisOf(this.snapshot, name);
      const chosen = this.query.filters?.[name];
      const passes = chosen && wanted(axis.values, chosen);
      const level = this.grouping.levels.find((each) => each.name === name);
      const steps = Int32Array.from(axis.values, (_, at) =>
        passes?.[at] === 0 ? -1 : (level?.steps[at] ?? 0),
      );
      selection = alongAxis(selection, axis.positions, steps);
    }
    return selection;
  }

  /** With group numbers. Tallies that follow one another on one basis share it, so leave it as it is. */
  select(basis: Basis): Selection {
    if (this.latest?.basis === basis) return this.latest.selection;
    const { grouping, periods, snapshot, stayDimensions } = this;
    const selection =
      stayDimensions.length === 0
        ? onDays(basis, periods.ofDay, scratchOf(snapshot), (period) => grouping.numberOf(period))
        : grouping.renumber(this.selectKeys(basis));
    this.latest = { basis, selection };
    return selection;
  }

  /** Gives each group something worked out from the sources that it draws on, once for each set of them. */
  bySources<T>(work: (sources: SourceCoverage[]) => T): (groupKey: number) => T {
    const { coverage } = this.snapshot;
    const chosen = this.query.filters?.source;
    const passes =
      chosen &&
      wanted(
        coverage.map(({ source }) => source),
        chosen,
      );
    const sources = coverage.filter((_, index) => passes?.[index] !== 0);
    const level = this.grouping.levels.find(({ name }) => name === 'source');
    const results: T[] = [];
    return (key) => {
      const at = level ? positionIn(level, key) : 0;
      const own = (): SourceCoverage[] => sources.filter(({ source }) => source === level?.values[at]);
      return (results[at] ??= work(own().length > 0 ? own() : sources));
    };
  }

  coverage(days: CoveredDays): (groupKey: number) => PeriodCoverage {
    const periods = this.bySources((sources) => this.periods.coverage(sources.flatMap(days)));
    return (key) => periods(key).get(this.periods.ofKey(key)) ?? UNCOVERED;
  }
}
