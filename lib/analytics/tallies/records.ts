import { byName } from '@/lib/domain/columns';
import { covers, type SourceCoverage } from '@/lib/domain/coverage';
import { RETURN_DAYS } from '@/lib/domain/stays';
import type { DaySpan } from '@/lib/domain/time';
import { OUTCOME_NAMES, valuesOf, type Kind } from '@/lib/domain/vocabulary';
import type { UnknownReason } from '../answer';
import { axisOf } from '../axes';
import type { CoveredDays } from '../periods';
import { makeBasis, type Basis, type Scan } from '../scan';
import { perSnapshot, type Snapshot } from '../snapshot';
import {
  countByClass,
  countByGroup,
  reading,
  type IntakeCounts,
  type OutcomeCounts,
  type Tally,
} from './tally';

/** How the records of one kind are sorted into classes, and read back as counts. */
interface Classes<T> {
  kind: Kind;
  size: number;
  ofStays: (snapshot: Snapshot) => Int32Array;
  read: (counts: Int32Array) => T;
}

const CATEGORIES = valuesOf(OUTCOME_NAMES);
const RETURNED = CATEGORIES.length;

const OUTCOME_CLASSES: Classes<OutcomeCounts> = {
  kind: 'outcome',
  size: RETURNED + 1,
  ofStays: perSnapshot((snapshot) =>
    axisOf(snapshot, 'outcome').positions.map((at, row) =>
      snapshot.stays.numbers.returned[row] ? RETURNED : at,
    ),
  ),
  read: (counts) => {
    const by = byName(CATEGORIES, (category) => counts.at(CATEGORIES.indexOf(category)) ?? 0);
    const returned = counts.at(RETURNED) ?? 0;
    by.adoption += returned;
    return { all: counts.reduce((sum, count) => sum + count, 0), by, returned };
  },
};

const [DEAD, UNCLASSIFIED, STRAY, RECLAIMED, END_UNCLASSIFIED] = [1, 2, 4, 8, 16];

const INTAKE_CLASSES: Classes<IntakeCounts> = {
  kind: 'intake',
  size: 32,
  ofStays: perSnapshot(({ stays: { texts, numbers } }) => {
    const starts: Record<string, number> = { unclassified: UNCLASSIFIED, stray: STRAY };
    const ends: Record<string, number> = {
      dead_on_arrival: DEAD,
      return_to_owner: RECLAIMED,
      unclassified: END_UNCLASSIFIED,
    };
    const ofStart = texts.intake.values.map((category) => starts[category] ?? 0);
    const ofEnd = texts.outcome.values.map((category) => ends[category] ?? 0);
    return texts.outcome.codes.map(
      (end, row) =>
        ofStart[texts.intake.codes[row]] | (end === 0 ? DEAD * numbers.arrivedDead[row] : ofEnd[end]),
    );
  }),
  read: (counts) => {
    const having = (marks: number): number =>
      counts.reduce((sum, count, each) => ((each & marks) === marks ? sum + count : sum), 0);
    const all = having(0);
    return {
      all,
      live: all - having(DEAD),
      unclassified: having(UNCLASSIFIED),
      strays: having(STRAY),
      strayEnds: { reclaimed: having(STRAY | RECLAIMED), unclassified: having(STRAY | END_UNCLASSIFIED) },
    };
  },
};

/** Stays that have a record of this kind, on one of the given days if any are given. */
function recordsOf(kind: Kind, only?: CoveredDays): (snapshot: Snapshot) => Basis {
  return perSnapshot((snapshot) => {
    const { codes } = snapshot.stays.texts[kind];
    const days = new Map(snapshot.coverage.map((source) => [source, only?.(source)]));
    return makeBasis(snapshot, `${kind}At`, (row, day, source) => {
      const spans = days.get(source);
      return codes[row] !== 0 && (!spans || covers(spans, day));
    });
  });
}

function recordTally<T extends { all: number }>(
  classes: Classes<T>,
  covered: CoveredDays,
  only?: CoveredDays,
  lacking?: (snapshot: Snapshot) => UnknownReason | undefined,
): Tally<T> {
  const basis = recordsOf(classes.kind, only);
  return {
    behind: (scan) => scan.selectKeys(basis(scan.snapshot)).rows,
    run: (scan) => {
      const selection = scan.select(basis(scan.snapshot));
      const countsOf = countByClass(scan, selection, classes.ofStays(scan.snapshot), classes.size);
      const coverageOf = scan.coverage(covered);
      const unknown = lacking?.(scan.snapshot);
      return (group) => {
        const counts = classes.read(countsOf(group));
        const read = reading(
          counts,
          counts.all,
          coverageOf(scan.grouping.keys[group]),
          only ? 'no_window' : 'not_covered',
        );
        return unknown && !read.unknown ? { ...read, unknown } : read;
      };
    },
  };
}

function withoutIntakeTypes({ stays }: Snapshot): UnknownReason | undefined {
  const classified = stays.texts.intake.values.some(
    (category) => category !== '' && category !== 'unclassified',
  );
  return classified ? undefined : 'no_intake_types';
}

const window: CoveredDays = (source) => source.window;

/** Days after which a return, had there been one, would be in the intake files. */
const followed: CoveredDays = ({ intakes }) =>
  intakes.map(({ from, to }) => ({ from: from - 1, to: to - RETURN_DAYS }));

const anyDayIfWindow: CoveredDays = (source) =>
  source.window.length > 0 ? [{ from: -Infinity, to: Infinity }] : [];

/** A source's window, or the days of its only kind of record. */
export function windowOrOwnDays({ window, intakes, outcomes }: SourceCoverage): DaySpan[] {
  return window.length > 0 ? window : [...intakes, ...outcomes];
}

export const intakeBasis = recordsOf('intake');
const everyStay = perSnapshot((snapshot) => makeBasis(snapshot, 'firstAt', () => true));

/** A plain count of a basis's stays. */
export function stayTally(basis: (scan: Scan) => Basis): Tally<number> {
  return {
    behind: (scan) => scan.selectKeys(basis(scan)).rows,
    run: (scan) => {
      const countOf = countByGroup(scan, scan.select(basis(scan)));
      const coverageOf = scan.coverage(windowOrOwnDays);
      return (group) =>
        reading(countOf(group), countOf(group), coverageOf(scan.grouping.keys[group]), 'not_covered');
    },
  };
}

export const RECORD_TALLIES = {
  stays: stayTally(({ snapshot }) => everyStay(snapshot)),
  intakes: recordTally(INTAKE_CLASSES, ({ intakes }) => intakes),
  outcomes: recordTally(OUTCOME_CLASSES, ({ outcomes }) => outcomes),
  windowIntakes: recordTally(INTAKE_CLASSES, window, window),
  windowOutcomes: recordTally(OUTCOME_CLASSES, window, window),
  followedIntakes: recordTally(INTAKE_CLASSES, window, anyDayIfWindow, withoutIntakeTypes),
  followedOutcomes: recordTally(OUTCOME_CLASSES, followed, followed, withoutIntakeTypes),
};
