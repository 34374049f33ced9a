import { NONE } from '@/lib/domain/columns';
import { covers } from '@/lib/domain/coverage';
import { dayOf, type Day } from '@/lib/domain/time';
import { perSnapshot } from './snapshot';
import { sourcesByCode } from './stay-columns';

/** A stay is in care at the close of each day from `starts[row]` up to, but not on, `ends[row]`. */
export interface Presence {
  starts: Int32Array;
  ends: Int32Array;
}

export const STILL_HERE = 0x7fffffff;

/** In `Day`s. A stay counts only on the `census` days of its source. Both are 0 for one that never does. */
export const presenceOf = perSnapshot((snapshot): Presence => {
  const { length, numbers, texts } = snapshot.stays;
  const sources = sourcesByCode(snapshot);
  const [lost, dead] = [
    texts.status.values.indexOf('outcome_missing'),
    texts.outcome.values.indexOf('dead_on_arrival'),
  ];
  const { intakeAt, outcomeAt, stayNumber } = numbers;
  const [statuses, outcomes, codes] = [texts.status.codes, texts.outcome.codes, texts.source.codes];
  const [starts, ends] = [new Int32Array(length), new Int32Array(length)];
  for (let row = 0; row < length; row++) {
    if (statuses[row] === lost || outcomes[row] === dead) continue;
    const { window } = sources[codes[row]];
    const end = outcomeAt[row] === NONE ? STILL_HERE : dayOf(outcomeAt[row]);
    if (intakeAt[row] !== NONE) starts[row] = dayOf(intakeAt[row]);
    else if (stayNumber[row] === 1 && covers(window, end)) starts[row] = window[0].from;
    else continue;
    ends[row] = end;
  }
  return { starts, ends };
});

/** The rows of the stays that are in care at some time from `first` to `last`: for one day, very few. */
export function presentBetween({ starts, ends }: Presence, first: Day, last: Day): Int32Array {
  const rows: number[] = [];
  for (let row = 0; row < starts.length; row++) {
    if (ends[row] > first && starts[row] <= last && starts[row] < ends[row]) rows.push(row);
  }
  return Int32Array.from(rows);
}
