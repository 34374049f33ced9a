import { minuteOfDay, type DaySpan } from '@/lib/domain/time';
import { labelKey } from '@/lib/domain/vocabulary';
import { DIMENSIONS, STAY_LENGTH_BANDS, type DimensionName } from './dimensions';
import type { Value } from './query';
import { perSnapshot, type Snapshot } from './snapshot';
import { minutesOf, nightsOf, type Clock, type StayColumn } from './stay-columns';

/** A dimension's values in the order shown, and the position in them of each code. */
export interface Axis {
  values: Value[];
  positions: Int32Array;
}

export type StayAxis = Axis & StayColumn;

export const HOURS: Value[] = [...Array(24).keys(), null];

/** The days that a query can tell apart: the data's, and enough on each side to complete any year. */
export function calendarOf({ extent }: Snapshot): DaySpan & { length: number } {
  const [from, to] = extent ? [extent.from - 366, extent.to + 366] : [0, -1];
  return { from, to, length: to - from + 1 };
}

function numbered(name: string, values: Value[], codes: Int32Array): StayAxis {
  return { name, values, codes, size: values.length, positions: Int32Array.from(values.keys()) };
}

const hourAxis = perSnapshot((snapshot, clock: Clock): StayAxis => {
  const codes = minutesOf(snapshot, clock).slice();
  for (let row = 0; row < codes.length; row++) {
    const minute = minuteOfDay(codes[row]);
    codes[row] = minute === 0 ? 24 : minute / 60;
  }
  return numbered('hour', HOURS, codes);
});

const stayLengthAxis = perSnapshot((snapshot): StayAxis => {
  const bandOf = new Int32Array(calendarOf(snapshot).length).map((_, nights) =>
    STAY_LENGTH_BANDS.findIndex(({ mostDays }) => nights <= mostDays),
  );
  const codes = nightsOf(snapshot).slice();
  for (let row = 0; row < codes.length; row++) {
    codes[row] = codes[row] < 0 ? STAY_LENGTH_BANDS.length : bandOf[codes[row]];
  }
  return numbered('stay_length', [...STAY_LENGTH_BANDS.map(({ value }) => value), null], codes);
});

function ordered(distinct: (string | number)[], names?: Readonly<Record<string, string>>): Value[] {
  if (names) return Object.keys(names);
  const sortKey = (value: string | number): string | number =>
    typeof value === 'string' ? value.toLowerCase() : value;
  return distinct
    .map((value) => ({ value, key: sortKey(value) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ value }) => value);
}

/** A day of the snapshot's calendar is its own code. */
const calendarAxis = perSnapshot((snapshot, name: DimensionName): Axis => {
  const { from, length } = calendarOf(snapshot);
  const byDay = Array.from(
    { length },
    (_, day) => DIMENSIONS[name].calendar?.valueOn(from + day, snapshot.fiscalYearStart) ?? '',
  );
  const values = ordered([...new Set(byDay)]);
  const position = new Map(values.map((value, index) => [value, index]));
  return { values, positions: Int32Array.from(byDay, (value) => position.get(value) ?? 0) };
});

const textAxis = perSnapshot((snapshot, name: DimensionName): StayAxis => {
  const column = snapshot.stays.texts[name as keyof Snapshot['stays']['texts']];
  const values = [...ordered(column.values.slice(1), DIMENSIONS[name].names), null];
  const position = new Map(values.map((value, index) => [value ?? '', index]));
  const positions = Int32Array.from(column.values, (value) => position.get(value) ?? 0);
  return { name, values, positions, codes: column.codes, size: positions.length };
});

/** Of any dimension but the calendar's. Only `hour` depends on the clock. */
export function stayAxisOf(snapshot: Snapshot, name: DimensionName, clock: Clock = 'firstAt'): StayAxis {
  if (name === 'hour') return hourAxis(snapshot, clock);
  return name === 'stay_length' ? stayLengthAxis(snapshot) : textAxis(snapshot, name);
}

export function axisOf(snapshot: Snapshot, name: Exclude<DimensionName, 'hour'>): Axis {
  return DIMENSIONS[name].calendar ? calendarAxis(snapshot, name) : stayAxisOf(snapshot, name);
}

/** 1 for each of `values` that is wanted. Case and spacing don't matter. */
export function wanted(values: readonly Value[], chosen: readonly Value[]): Uint8Array {
  const keyOf = (value: Value): Value => (typeof value === 'string' ? labelKey(value) : value);
  const keys = new Set(chosen.map(keyOf));
  return Uint8Array.from(values, (value) => Number(keys.has(keyOf(value))));
}
