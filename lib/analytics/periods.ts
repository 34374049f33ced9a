import { hull, type SourceCoverage } from '@/lib/domain/coverage';
import type { DaySpan } from '@/lib/domain/time';
import { axisOf, calendarOf, wanted } from './axes';
import { DIMENSION_NAMES, DIMENSIONS } from './dimensions';
import { positionIn, type Level } from './grouping';
import type { Query } from './query';
import type { Snapshot } from './snapshot';

/** Which of a source's days a measure can speak for. */
export type CoveredDays = (source: SourceCoverage) => readonly DaySpan[];

/** How well the files cover one period. Days here are positions in the snapshot's calendar. */
export interface PeriodCoverage {
  coveredDays: number;
  partial: boolean;
  lastDay: number;
  lastDayCovered: boolean;
}

export const UNCOVERED: PeriodCoverage = {
  coveredDays: 0,
  partial: true,
  lastDay: -1,
  lastDayCovered: false,
};

/** Splits the calendar into the query's periods: the parts of group keys that its calendar dimensions give. */
export class Periods {
  /** For each day of the calendar its period, or -1 where the query leaves it out. */
  readonly ofDay: Int32Array;
  /** The same, before `from` and `to` cut it. */
  private readonly ofAnyDay: Int32Array;
  private readonly levels: Level[];
  private readonly groupsByPeriod: boolean;
  private readonly namesPeriods: boolean;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly query: Query,
    levels: readonly Level[],
  ) {
    const calendar = calendarOf(snapshot);
    const periods = new Int32Array(calendar.length);
    this.levels = levels.filter(({ name }) => DIMENSIONS[name].calendar);
    this.groupsByPeriod = this.levels.some(({ name }) => DIMENSIONS[name].calendar?.kind === 'period');
    this.namesPeriods = this.groupsByPeriod;
    for (const name of DIMENSION_NAMES) {
      const [level, chosen] = [this.levels.find((each) => each.name === name), query.filters?.[name]];
      if (name === 'hour' || !DIMENSIONS[name].calendar || !(level ?? chosen)) continue;
      const { values, positions } = axisOf(snapshot, name);
      const passes = chosen && wanted(values, chosen);
      this.namesPeriods ||= DIMENSIONS[name].calendar.kind === 'period';
      for (let day = 0; day < periods.length; day++) {
        if (periods[day] < 0 || passes?.[positions[day]] === 0) periods[day] = -1;
        else if (level) periods[day] += level.steps[positions[day]];
      }
    }
    this.ofAnyDay = periods;
    this.ofDay = periods.slice().fill(-1, 0, Math.max(0, (query.from ?? -Infinity) - calendar.from));
    this.ofDay.fill(-1, Math.max(0, (query.to ?? Infinity) - calendar.from + 1));
  }

  ofKey(groupKey: number): number {
    return this.levels.reduce((period, level) => period + positionIn(level, groupKey) * level.stride, 0);
  }

  /** 1 for each day of the calendar that one of the spans holds. */
  daysIn(spans: readonly DaySpan[]): Uint8Array {
    const calendar = calendarOf(this.snapshot);
    const days = new Uint8Array(calendar.length);
    for (const { from, to } of spans) days.fill(1, from - calendar.from, Math.max(0, to - calendar.from + 1));
    return days;
  }

  coverage(spans: readonly DaySpan[]): Map<number, PeriodCoverage> {
    const covered = this.daysIn(spans);
    const { from: origin } = calendarOf(this.snapshot);
    // An end that the query leaves open is the end of the data, which cuts nothing short.
    const ends = this.namesPeriods ? null : hull(spans);
    const first = this.query.from === undefined && ends ? ends.from - origin : 0;
    const last = this.query.to === undefined && ends ? ends.to - origin : covered.length - 1;
    const periods = new Map<number, PeriodCoverage>();
    let [lastKey, period] = [-1, UNCOVERED];
    for (let day = first; day <= last; day++) {
      const asked = this.ofDay[day] >= 0;
      const key = this.ofAnyDay[day];
      if (key < 0 || !(asked || this.groupsByPeriod)) continue;
      if (key !== lastKey)
        periods.set((lastKey = key), (period = periods.get(key) ?? { ...UNCOVERED, partial: false }));
      if (asked && covered[day]) period.coveredDays++;
      else period.partial = true;
      if (!asked) continue;
      period.lastDay = day;
      period.lastDayCovered = covered[day] === 1;
    }
    return periods;
  }
}
