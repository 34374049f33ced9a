import { nightsOf, sourcesByCode } from '@/lib/analytics/stay-columns';
import { perSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import { NONE } from '@/lib/domain/columns';
import { dayOf, type Day } from '@/lib/domain/time';

/** A stay's nights by its row, or `NONE`. */
export type DaysOf = (row: number) => number;

/** Of an open stay: the last day on which the files would have shown its outcome. Null if there is none. */
export function openUntil(snapshot: Snapshot, row: number): Day | null {
  const { numbers, texts } = snapshot.stays;
  if (texts.status.values[texts.status.codes[row]] !== 'in_care') return null;
  const last = sourcesByCode(snapshot)[texts.source.codes[row]].outcomes.at(-1)?.to;
  return last === undefined || last < dayOf(numbers.intakeAt[row]) ? null : last;
}

const wholeOrSoFar = perSnapshot((snapshot): Int32Array =>
  nightsOf(snapshot).map((nights, row) => {
    const until = nights === NONE ? openUntil(snapshot, row) : null;
    return until === null ? nights : until - dayOf(snapshot.stays.numbers.intakeAt[row]);
  }),
);

/** Nights up to `day`, for the animals in care on it. With no day, whole stays, and open ones so far. */
export function stayDays(snapshot: Snapshot, day: Day | null): DaysOf {
  const { intakeAt } = snapshot.stays.numbers;
  if (day !== null) return (row) => (intakeAt[row] === NONE ? NONE : day - dayOf(intakeAt[row]));
  const days = wholeOrSoFar(snapshot);
  return (row) => days[row];
}
