import { byName, gather } from '@/lib/domain/columns';
import type { SourceCoverage } from '@/lib/domain/coverage';
import { RETURN_DAYS } from '@/lib/domain/stays';
import type { DaySpan } from '@/lib/domain/time';
import { OUTCOME_NAMES, valuesOf, type Kind } from '@/lib/domain/vocabulary';
import type { UnknownReason } from '../answer';
import { stayAxisOf } from '../axes';
import { orderBy, type Basis } from '../basis';
import type { CoveredDays } from '../periods';
import type { Scan } from '../scan';
import type { Selection } from '../selection';
import { perSnapshot, type Snapshot } from '../snapshot';
import { MARKS, type StayColumn } from '../stay-columns';
import { reading, sumByGroup, type IntakeCounts, type OutcomeCounts, type Tally } from './tally';

/** How the records of one kind are sorted into classes, and read back as counts. */
interface Classes<T> {
  kind: Kind;
  column: (snapshot: Snapshot) => StayColumn;
  read: (counts: Int32Array) => T;
}

const CATEGORIES = valuesOf(OUTCOME_NAMES);
/** After the categories, and the blank of a stay with no outcome. */
const RETURNED = CATEGORIES.length + 1;

const OUTCOME_CLASSES: Classes<OutcomeCounts> = {
  kind: 'outcome',
  column: perSnapshot((snapshot) => {
    const [outcome, { returned }] = [stayAxisOf(snapshot, 'outcome'), snapshot.stays.numbers];
    const codes = gather(outcome.positions, outcome.codes);
    for (let row = 0; row < codes.length; row++) if (returned[row] === 1) codes[row] = RETURNED;
    return { name: 'outcome class', codes, size: RETURNED + 1 };
  }),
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
  column: perSnapshot(({ stays: { texts, numbers } }) => {
    const starts: Record<string, number> = { unclassified: UNCLASSIFIED, stray: STRAY };
    const ends: Record<string, number> = {
      dead_on_arrival: DEAD,
      return_to_owner: RECLAIMED,
      unclassified: END_UNCLASSIFIED,
    };
    const ofStart = Int32Array.from(texts.intake.values, (category) => starts[category] ?? 0);
    const ofEnd = Int32Array.from(texts.outcome.values, (category) => ends[category] ?? 0);
    const [codes, outcomes, { arrivedDead }] = [
      gather(ofStart, texts.intake.codes),
      texts.outcome.codes,
      numbers,
    ];
    for (let row = 0; row < codes.length; row++) {
      codes[row] |= outcomes[row] === 0 ? DEAD * arrivedDead[row] : ofEnd[outcomes[row]];
    }
    return { name: 'intake class', codes, size: 32 };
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
export function recordsOf(snapshot: Snapshot, kind: Kind, days?: CoveredDays): Basis {
  // An outcome can name an intake time that has no record.
  const counts = kind === 'intake' ? (marks: number) => (marks & MARKS.intake) !== 0 : undefined;
  return { order: orderBy(snapshot, `${kind}At`), counts, days };
}

function countByClass(
  { rows, weights, groups }: Selection,
  { codes, size }: StayColumn,
  groupCount: number,
): Int32Array {
  const counts = new Int32Array(groupCount * size);
  for (let i = 0; i < rows.length; i++) counts[groups[i] * size + codes[rows[i]]] += weights[i];
  return counts;
}

function recordTally<T extends { all: number }>(
  classes: Classes<T>,
  covered: CoveredDays,
  only?: CoveredDays,
  lacking?: (snapshot: Snapshot) => UnknownReason | undefined,
): Tally<T> {
  const basis = ({ snapshot }: Scan): Basis => recordsOf(snapshot, classes.kind, only);
  return {
    behind: (scan) => scan.rows(basis(scan)),
    run: (scan) => {
      const column = classes.column(scan.snapshot);
      const byClass = countByClass(scan.select(basis(scan), column), column, scan.groupCount);
      const coverageOf = scan.coverage(covered);
      const unknown = lacking?.(scan.snapshot);
      return (group) => {
        const counts = classes.read(byClass.subarray(group * column.size, (group + 1) * column.size));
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

/** A plain count of a basis's stays. */
export function stayTally(basis: (scan: Scan) => Basis): Tally<number> {
  return {
    behind: (scan) => scan.rows(basis(scan)),
    run: (scan) => {
      const { groups, weights } = scan.select(basis(scan));
      const countOf = sumByGroup(scan, groups, weights);
      const coverageOf = scan.coverage(windowOrOwnDays);
      return (group) =>
        reading(countOf(group), countOf(group), coverageOf(scan.grouping.keys[group]), 'not_covered');
    },
  };
}

export const RECORD_TALLIES = {
  stays: stayTally(({ snapshot }) => ({ order: orderBy(snapshot, 'firstAt') })),
  intakes: recordTally(INTAKE_CLASSES, ({ intakes }) => intakes),
  outcomes: recordTally(OUTCOME_CLASSES, ({ outcomes }) => outcomes),
  windowIntakes: recordTally(INTAKE_CLASSES, window, window),
  windowOutcomes: recordTally(OUTCOME_CLASSES, window, window),
  followedIntakes: recordTally(INTAKE_CLASSES, window, anyDayIfWindow, withoutIntakeTypes),
  followedOutcomes: recordTally(OUTCOME_CLASSES, followed, followed, withoutIntakeTypes),
};
