import type { SourceCoverage } from '@/lib/domain/coverage';
import { stayAxisOf, wanted } from './axes';
import { runsOf, type Basis } from './basis';
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from './dimensions';
import { Grouping, positionIn } from './grouping';
import { Periods, UNCOVERED, type CoveredDays, type PeriodCoverage } from './periods';
import type { Query } from './query';
import {
  keepPassing,
  pickCells,
  pickRows,
  piecesOf,
  type Picking,
  type Selection,
  type Steps,
} from './selection';
import type { Snapshot } from './snapshot';
import { marksOf, type Clock, type StayColumn } from './stay-columns';
import { blockStartsOf, summaryOf } from './summary';

/** In every summary, so that the filter bar's own choices never need a new one. */
const ALWAYS_READ = ['animal_type', 'source'] as const;

/** With runs shorter than this on average, few hold a whole month. */
const DAYS_OF_A_LONG_RUN = 20;

interface Choices {
  /** What the tally will read of a cell's row, besides its source. */
  reads?: StayColumn;
  /** Splits the days in place of the query's own periods, and adds nothing to the keys. */
  slotOfDay?: Int32Array;
}

/** One query's pass over a snapshot: its filters, its groups and how well their periods are covered. */
export class Scan {
  readonly grouping: Grouping;
  readonly periods: Periods;
  /** Those that it filters or groups by, apart from the calendar's. */
  private readonly stayDimensions: DimensionName[];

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

  private dimensionSteps(clock?: Clock): Steps[] {
    return this.stayDimensions.map((name): Steps => {
      const { values, positions, codes } = stayAxisOf(this.snapshot, name, clock);
      const chosen = this.query.filters?.[name];
      const passes = chosen && wanted(values, chosen);
      const level = this.grouping.levels.find((each) => each.name === name);
      return { codes, steps: positions.map((at) => (passes?.[at] === 0 ? -1 : (level?.steps[at] ?? 0))) };
    });
  }

  private picking({ order, counts }: Basis): Omit<Picking, 'pieces'> {
    const columns = this.dimensionSteps(order.clock);
    if (counts) {
      const { codes, size } = marksOf(this.snapshot);
      columns.push({ codes, steps: new Int32Array(size).map((_, marks) => (counts(marks) ? 0 : -1)) });
    }
    return { order, columns, sources: this.snapshot.stays.texts.source.codes, keyOf: (period) => period };
  }

  /** Those of the rows that pass the filters, whatever their days. It overwrites them. */
  passing(rows: Int32Array): Int32Array {
    return keepPassing(rows, this.dimensionSteps());
  }

  /** The rows of the stays that pass the filters, in order of day. */
  rows(basis: Basis): Int32Array {
    const pieces = piecesOf(basis.order, runsOf(this.snapshot, basis, this.periods.ofDay));
    return pickRows({ ...this.picking(basis), pieces });
  }

  /** The same stays in cells, with group keys. */
  selectKeys(basis: Basis, { reads, slotOfDay }: Choices = {}): Selection {
    const [{ snapshot }, { order }] = [this, basis];
    const runs = runsOf(snapshot, basis, slotOfDay ?? this.periods.ofDay);
    const grain = runs.length * DAYS_OF_A_LONG_RUN > order.starts.length ? 'day' : 'month';
    const read = [...ALWAYS_READ, ...this.stayDimensions].map((name) =>
      stayAxisOf(snapshot, name, order.clock),
    );
    const pieces = piecesOf(order, runs, {
      begins: blockStartsOf(snapshot, grain),
      summary: () =>
        summaryOf(snapshot, order, [marksOf(snapshot), ...read, ...(reads ? [reads] : [])], grain),
    });
    return pickCells({ ...this.picking(basis), pieces, ...(slotOfDay && { keyOf: () => 0 }) });
  }

  /** The same, with group numbers. */
  select(basis: Basis, reads?: StayColumn): Selection {
    return this.grouping.renumber(this.selectKeys(basis, { reads }));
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
