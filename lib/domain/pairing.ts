import { NONE } from './columns';
import { dayOf, type Minute } from './time';
import type { Status } from './vocabulary';

/** What pairing needs to know of records, by row. */
export interface Events {
  at: ArrayLike<Minute>;
  namedIntakeAt: ArrayLike<Minute>;
  arrivedDead: (intake: number) => boolean;
}

/** One stay. `intake` and `outcome` are rows, or -1 where it has no such record. */
export interface Pair {
  intake: number;
  outcome: number;
  /** The intake's time, or the one that its outcome names, or `NONE`. */
  intakeAt: Minute;
  status: Status;
}

/** For each time, the one row that has it, or -1 where several do. */
function soleRows(rows: readonly number[], times: ArrayLike<Minute>): Map<Minute, number> {
  const sole = new Map<Minute, number>();
  for (const row of rows) if (times[row] !== NONE) sole.set(times[row], sole.has(times[row]) ? -1 : row);
  return sole;
}

const NOBODY: ReadonlyMap<Minute, number> = new Map();

/** One animal's stays, in order of their first record. Both lists of rows are in order of time. */
export function pairRecords(
  events: Events,
  allIntakes: readonly number[],
  allOutcomes: readonly number[],
): Pair[] {
  const { at, namedIntakeAt } = events;
  const anyNamed = allOutcomes.some((outcome) => namedIntakeAt[outcome] !== NONE);
  const intakeOf = anyNamed ? soleRows(allIntakes, at) : NOBODY;
  const namerOf = anyNamed ? soleRows(allOutcomes, namedIntakeAt) : NOBODY;
  const pairs: Pair[] = [];
  const add = (intake: number, outcome: number, status: Status, intakeAt: Minute = at[intake]): void =>
    void pairs.push({ intake, outcome, intakeAt, status });

  const isNamedPair = (time: Minute): boolean => {
    const [intake, outcome] = [intakeOf.get(time) ?? -1, namerOf.get(time) ?? -1];
    return intake >= 0 && outcome >= 0 && dayOf(at[outcome]) >= dayOf(time);
  };
  for (const [time, outcome] of namerOf)
    if (isNamedPair(time)) add(intakeOf.get(time) ?? -1, outcome, 'complete');
  const intakes = anyNamed ? allIntakes.filter((intake) => !isNamedPair(at[intake])) : allIntakes;
  const outcomes = anyNamed
    ? allOutcomes.filter((outcome) => !isNamedPair(namedIntakeAt[outcome]))
    : allOutcomes;

  // Day by day, since an outcome is often stamped earlier than its own intake on the same day.
  const dayAt = (rows: readonly number[], i: number): number => (i in rows ? dayOf(at[rows[i]]) : Infinity);
  let open = -1;
  for (let i = 0, o = 0; i < intakes.length || o < outcomes.length;) {
    const [intakeDay, outcomeDay] = [dayAt(intakes, i), dayAt(outcomes, o)];
    if (open >= 0 && outcomeDay <= intakeDay) {
      add(open, outcomes[o++], 'complete');
      open = -1;
    } else if (intakeDay <= outcomeDay) {
      if (open >= 0) add(open, -1, 'outcome_missing');
      open = intakes[i++];
    } else {
      const named = namedIntakeAt[outcomes[o]];
      const usable = named !== NONE && dayOf(named) <= outcomeDay && !intakeOf.has(named);
      add(-1, outcomes[o++], usable ? 'complete' : 'intake_missing', usable ? named : NONE);
    }
  }
  if (open >= 0) {
    const lastAt = Math.max(
      at[allIntakes[allIntakes.length - 1]],
      allOutcomes.length > 0 ? at[allOutcomes[allOutcomes.length - 1]] : NONE,
    );
    const gone = namerOf.has(at[open]) || dayOf(lastAt) > dayOf(at[open]) || events.arrivedDead(open);
    add(open, -1, gone ? 'outcome_missing' : 'in_care');
  }

  const firstRecordAt = ({ intake, outcome }: Pair): Minute => at[intake < 0 ? outcome : intake];
  return pairs.length > 1 ? pairs.sort((a, b) => firstRecordAt(a) - firstRecordAt(b)) : pairs;
}
