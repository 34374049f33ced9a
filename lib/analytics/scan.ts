import { NONE } from '@/lib/domain/columns';
import type { SourceCoverage } from '@/lib/domain/coverage';
import { dayOf, type Day } from '@/lib/domain/time';
import { axisOf, calendarOf, hourAxis, minutesOf, wanted, type Axis, type Clock } from './axes';
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from './dimensions';
import { Grouping, positionIn } from './grouping';
import { Periods, UNCOVERED, type CoveredDays, type PeriodCoverage } from './periods';
import type { Query } from './query';
import { perSnapshot, type Snapshot } from './snapshot';

/** The stays that a measure can draw on, and the day that dates each. */
export interface Basis {
  clock: Clock;
  rows: Int32Array;
  /** Positions in the snapshot's calendar, beside `rows`. */
  days: Int32Array;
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
  return { clock, rows: rows.slice(0, count), days: days.slice(0, count) };
}

/** Queries never overlap, so they share one place to select into, and allocate nothing as large as the data. */
const scratchOf = perSnapshot(({ stays }): Selection => ({
  rows: new Int32Array(stays.length),
  groups: new Int32Array(stays.length),
}));

// The hot loops. Each is its own function so that it is compiled for typed arrays alone.

function onDays({ rows: all, days }: Basis, periodOfDay: Int32Array, { rows, groups }: Selection): Selection {
  let count = 0;
  for (let i = 0; i < all.length; i++) {
    const period = periodOfDay[days[i]];
    if (period < 0) continue;
    rows[count] = all[i];
    groups[count++] = period;
  }
  return { rows: rows.subarray(0, count), groups: groups.subarray(0, count) };
}

/** Adds each stay's step to its key, and drops it where the step is -1. */
function alongAxis({ rows, groups }: Selection, positions: Int32Array, steps: Int32Array): Selection {
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const step = steps[positions[rows[i]]];
    rows[count] = rows[i];
    groups[count] = groups[i] + step;
    count += step < 0 ? 0 : 1;
  }
  return { rows: rows.subarray(0, count), groups: groups.subarray(0, count) };
}

/** One query's pass over a snapshot: its filters, its groups and how well their periods are covered. */
export class Scan {
  readonly grouping: Grouping;
  readonly periods: Periods;
  private latest?: { basis: Basis; selection: Selection };

  constructor(
    readonly snapshot: Snapshot,
    readonly query: Query,
  ) {
    this.grouping = new Grouping(snapshot, query);
    this.periods = new Periods(snapshot, query, this.grouping.levels);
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
    let selection = onDays(basis, periodOfDay, scratchOf(this.snapshot));
    for (const name of DIMENSION_NAMES) {
      if (DIMENSIONS[name].calendar || !this.uses(name)) continue;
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
    const selection = this.selectKeys(basis);
    this.grouping.renumber(selection.groups);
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
