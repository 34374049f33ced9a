import { NONE } from '@/lib/domain/columns';
import { nightsOfStays } from '@/lib/domain/stays';
import { minuteOfDay, type DaySpan } from '@/lib/domain/time';
import { labelKey } from '@/lib/domain/vocabulary';
import { DIMENSIONS, STAY_LENGTH_BANDS, type DimensionName } from './dimensions';
import type { Value } from './query';
import { perSnapshot, type Snapshot } from './snapshot';

/** A dimension's values in the order shown, and the position in them of each stay or day. */
export interface Axis {
  values: Value[];
  positions: Int32Array;
}

export type Clock = 'intakeAt' | 'outcomeAt' | 'firstAt';

export const HOURS: Value[] = [...Array(24).keys(), null];

/** The days that a query can tell apart: the data's, and enough on each side to complete any year. */
export function calendarOf({ extent }: Snapshot): DaySpan & { length: number } {
  const [from, to] = extent ? [extent.from - 366, extent.to + 366] : [0, -1];
  return { from, to, length: to - from + 1 };
}

/** Each stay's minute by one clock, or `NONE`. */
export const minutesOf = perSnapshot(({ stays: { numbers } }, clock: Clock): Int32Array => {
  if (clock !== 'firstAt') return numbers[clock];
  return numbers.intakeAt.map((minute, row) => (minute === NONE ? numbers.outcomeAt[row] : minute));
});

export const nightsOf = perSnapshot(({ stays }) => nightsOfStays(stays));

export const hourAxis = perSnapshot((snapshot, clock: Clock): Axis => ({
  values: HOURS,
  positions: minutesOf(snapshot, clock).map((at) => (minuteOfDay(at) === 0 ? 24 : minuteOfDay(at) / 60)),
}));

function stayLengthAxis(snapshot: Snapshot): Axis {
  return {
    values: [...STAY_LENGTH_BANDS.map(({ value }) => value), null],
    positions: nightsOf(snapshot).map((nights) =>
      nights < 0
        ? STAY_LENGTH_BANDS.length
        : STAY_LENGTH_BANDS.findIndex(({ mostDays }) => nights <= mostDays),
    ),
  };
}

function ordered(distinct: (string | number)[], names?: Readonly<Record<string, string>>): Value[] {
  if (names) return Object.keys(names);
  const sortKey = (value: string | number): string | number =>
    typeof value === 'string' ? value.toLowerCase() : value;
  return distinct
    .map((value) => ({ value, key: sortKey(value) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ value }) => value);
}

/** Positions are by day of the calendar for a calendar dimension, and by stay for any other but `hour`. */
export const axisOf = perSnapshot((snapshot, name: Exclude<DimensionName, 'hour'>): Axis => {
  const { calendar, names } = DIMENSIONS[name];
  if (calendar) {
    const { from, length } = calendarOf(snapshot);
    const byDay = Array.from({ length }, (_, day) => calendar.valueOn(from + day, snapshot.fiscalYearStart));
    const values = ordered([...new Set(byDay)]);
    const position = new Map(values.map((value, index) => [value, index]));
    return { values, positions: Int32Array.from(byDay, (value) => position.get(value) ?? 0) };
  }
  if (name === 'stay_length') return stayLengthAxis(snapshot);
  const column = snapshot.stays.texts[name as keyof Snapshot['stays']['texts']];
  const values = [...ordered(column.values.slice(1), names), null];
  const position = new Map(values.map((value, index) => [value ?? '', index]));
  const positionOfCode = Int32Array.from(column.values, (value) => position.get(value) ?? 0);
  return { values, positions: column.codes.map((code) => positionOfCode[code]) };
});

/** 1 for each of `values` that is wanted. Case and spacing don't matter. */
export function wanted(values: readonly Value[], chosen: readonly Value[]): Uint8Array {
  const keyOf = (value: Value): Value => (typeof value === 'string' ? labelKey(value) : value);
  const keys = new Set(chosen.map(keyOf));
  return Uint8Array.from(values, (value) => Number(keys.has(keyOf(value))));
}
