/** Counting sorts throughout, so that the time grows only as the list does. */
import { stayAxisOf } from '@/lib/analytics/axes';
import { perSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import { bucketBy, gather, NONE } from '@/lib/domain/columns';
import { plain, type Searched } from './search';
import type { DaysOf } from './stay-days';

export const SORT_COLUMNS = ['id', 'name', 'type', 'intake', 'outcome', 'days'] as const;
export type SortColumn = (typeof SORT_COLUMNS)[number];

export interface Sort {
  column: SortColumn;
  descending: boolean;
}

const DIGIT_BITS = 12;
const DIGITS = 1 << DIGIT_BITS;

/** Shelters put marks such as * before a name. */
const LEADING_MARKS = /^[^\p{L}\p{N}]+/u;

/** Each distinct text's place in order, by code. Shorter IDs come first, which puts A9 before A10. */
const ranksOf = perSnapshot((snapshot, column: Searched): Int32Array => {
  const values = snapshot.stays.texts[column].values.map(plain);
  const keys = column === 'name' ? values.map((name) => name.replace(LEADING_MARKS, '')) : values;
  const codes = Array.from(keys.keys()).sort(
    (a, b) =>
      (column === 'animalId' ? keys[a].length - keys[b].length : 0) ||
      (keys[a] < keys[b] ? -1 : Number(keys[a] > keys[b])),
  );
  const ranks = new Int32Array(keys.length);
  codes.forEach((code, rank) => (ranks[code] = rank));
  ranks[0] = NONE;
  return ranks;
});

function sortKeys(snapshot: Snapshot, rows: Int32Array, column: SortColumn, daysOf: DaysOf): Int32Array {
  const { numbers, texts } = snapshot.stays;
  if (column === 'days') {
    const days = new Int32Array(rows.length);
    for (let i = 0; i < rows.length; i++) days[i] = daysOf(rows[i]);
    return days;
  }
  if (column === 'intake' || column === 'outcome') return gather(numbers[`${column}At`], rows);
  if (column === 'type')
    return gather(stayAxisOf(snapshot, 'animal_type').positions, gather(texts.animal_type.codes, rows));
  const text = column === 'id' ? 'animalId' : 'name';
  return gather(ranksOf(snapshot, text), gather(texts[text].codes, rows));
}

/** Rewrites keys to count up from 0 in the order wanted, with blanks last. Gives the blanks' key. */
function rebase(keys: Int32Array, descending: boolean): number {
  let [least, most] = [Infinity, -Infinity];
  for (let i = 0; i < keys.length; i++) {
    if (keys[i] === NONE) continue;
    if (keys[i] < least) least = keys[i];
    if (keys[i] > most) most = keys[i];
  }
  const blank = least > most ? 0 : most - least + 1;
  for (let i = 0; i < keys.length; i++) {
    keys[i] = keys[i] === NONE ? blank : descending ? most - keys[i] : keys[i] - least;
  }
  return blank;
}

/** The places of the keys that can come from `start` to `end` in order, and how many keys come before those. */
function candidates(
  keys: Int32Array,
  most: number,
  start: number,
  end: number,
): { places: Int32Array; before: number } {
  const shift = Math.max(0, 32 - Math.clz32(most) - DIGIT_BITS);
  const counts = new Int32Array(DIGITS);
  for (let i = 0; i < keys.length; i++) counts[keys[i] >>> shift]++;
  let [low, before] = [0, 0];
  while (low < DIGITS && before + counts[low] <= start) before += counts[low++];
  let [high, count] = [low, 0];
  while (high < DIGITS && before + count < end) count += counts[high++];
  const places = new Int32Array(count);
  for (let i = 0, at = 0; at < count; i++) {
    if (keys[i] >>> shift >= low && keys[i] >>> shift < high) places[at++] = i;
  }
  return { places, before };
}

/**
 * The rows from `start` up to `end` of the sorted list. Blanks go last in either direction, and ties keep
 * their order, so that pages never overlap.
 */
export function sortStays(
  snapshot: Snapshot,
  rows: Int32Array,
  sort: Sort,
  daysOf: DaysOf,
  start = 0,
  end = rows.length,
): Int32Array {
  const allKeys = sortKeys(snapshot, rows, sort.column, daysOf);
  const most = rebase(allKeys, sort.descending);
  const { places, before } = candidates(allKeys, most, start, end);
  let [keys, sorted] = [gather(allKeys, places), gather(rows, places)];
  const digits = new Int32Array(keys.length);
  for (let rest = most, shift = 0; rest > 0; rest >>>= DIGIT_BITS, shift += DIGIT_BITS) {
    for (let i = 0; i < keys.length; i++) digits[i] = (keys[i] >>> shift) & (DIGITS - 1);
    const { items } = bucketBy(digits, DIGITS);
    [keys, sorted] = [gather(keys, items), gather(sorted, items)];
  }
  return sorted.subarray(start - before, end - before);
}
