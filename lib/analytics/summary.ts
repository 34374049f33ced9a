/**
 * Stays of one month that agree in all that a query reads are counted as one cell. The first query to read
 * those columns makes the cells, in about the time of a scan. Later ones, whatever their dates and filter
 * values, read a few cells a month in place of every stay.
 */
import { LRUCache } from 'lru-cache';
import { monthOf, monthSpan } from '@/lib/domain/time';
import { calendarOf } from './axes';
import type { DayOrder } from './basis';
import { perSnapshot, type Snapshot } from './snapshot';
import type { StayColumn } from './stay-columns';

export interface Cells {
  /** One of the cell's stays, which stands for them all. */
  rows: Int32Array;
  /** How many they are. */
  weights: Int32Array;
  /** The sum of their amounts. */
  totals: Float64Array;
}

export interface Summary extends Cells {
  /** The first cell of each day of the calendar that begins a block. */
  starts: Int32Array;
}

/** How long a block is. Days serve the queries that split most months. */
export type Grain = 'month' | 'day';

export function newCells(length: number): Cells {
  return { rows: new Int32Array(length), weights: new Int32Array(length), totals: new Float64Array(length) };
}

/** Copies `from`'s cells `start` up to `end` to the place `at`. */
export function copyCells(from: Cells, start: number, end: number, to: Cells, at: number): Cells {
  to.rows.set(from.rows.subarray(start, end), at);
  to.weights.set(from.weights.subarray(start, end), at);
  to.totals.set(from.totals.subarray(start, end), at);
  return to;
}

/** 1 for each day of the calendar that begins a block, and for the day after its last. */
export const blockStartsOf = perSnapshot((snapshot, grain: Grain): Uint8Array => {
  const { from, to, length } = calendarOf(snapshot);
  const begins = new Uint8Array(length + 1).fill(Number(grain === 'day'));
  for (let month = monthOf(from) + 1; month <= monthOf(to); month++) begins[monthSpan(month).from - from] = 1;
  begins[0] = begins[length] = 1;
  return begins;
});

// The hot loops. Each is its own function so that it is compiled for typed arrays alone.

function extendKeys(keys: Float64Array, rows: Int32Array, codes: Int32Array, size: number): void {
  for (let i = 0; i < rows.length; i++) keys[i] = keys[i] * size + codes[rows[i]];
}

/**
 * Adds a cell for each distinct key, from the place `first` on, and gives the next free place. `table` is an
 * open-addressed hash of cells, in which those of earlier blocks count as empty. The cells' keys overwrite `keys`.
 */
function mergeKeys(
  keys: Float64Array,
  rows: Int32Array,
  amounts: Int32Array,
  table: Int32Array,
  { rows: firsts, weights, totals }: Cells,
  first: number,
): number {
  const [mask, shift] = [table.length - 1, Math.clz32(table.length) + 1];
  let count = first;
  for (let i = 0; i < rows.length; i++) {
    const key = keys[i];
    let at = Math.imul((key | 0) ^ (key * 2 ** -32), 0x9e3779b1) >>> shift;
    let cell = table[at];
    while (cell >= first && keys[cell - first] !== key) cell = table[(at = (at + 1) & mask)];
    if (cell < first) {
      cell = table[at] = count++;
      keys[cell - first] = key;
      firsts[cell] = rows[i];
    }
    weights[cell]++;
    totals[cell] += amounts[rows[i]];
  }
  return count;
}

function summarize(order: DayOrder, columns: readonly StayColumn[], begins: Uint8Array): Summary {
  const days = [...begins.keys()].filter((day) => begins[day] === 1);
  const blocks = days
    .slice(1)
    .map((end, at) => order.items.subarray(order.starts[days[at]], order.starts[end]));
  const most = blocks.reduce((longest, { length }) => Math.max(longest, length), 1);
  const [keys, table] = [new Float64Array(most), new Int32Array(2 ** (33 - Math.clz32(most))).fill(-1)];
  const starts = new Int32Array(begins.length);
  let [cells, count] = [newCells(2 * most), 0];
  blocks.forEach((rows, at) => {
    if (count + rows.length > cells.rows.length)
      cells = copyCells(cells, 0, count, newCells(2 * cells.rows.length), 0);
    keys.fill(0, 0, rows.length);
    for (const { codes, size } of columns) extendKeys(keys, rows, codes, size);
    starts[days[at + 1]] = count = mergeKeys(keys, rows, order.amounts, table, cells, count);
  });
  return { ...copyCells(cells, 0, count, newCells(count), 0), starts };
}

/** A cell takes 16 bytes. A snapshot keeps at most two for each of its stays, or 1.6 MB if that is more. */
const summariesOf = perSnapshot(
  ({ stays }) =>
    new LRUCache<string, Summary>({
      maxSize: Math.max(2 * stays.length, 100_000),
      sizeCalculation: ({ rows, starts }) => rows.length + starts.length,
    }),
);

/** Null where the columns have more combinations than a key can tell apart. */
export function summaryOf(
  snapshot: Snapshot,
  order: DayOrder,
  columns: readonly StayColumn[],
  grain: Grain,
): Summary | null {
  const distinct = [...new Map(columns.map((column) => [column.name, column])).values()];
  if (distinct.reduce((keys, { size }) => keys * size, 1) > Number.MAX_SAFE_INTEGER) return null;
  const name = [order.name, grain, ...distinct.map((column) => column.name).sort()].join();
  const summaries = summariesOf(snapshot);
  const summary = summaries.get(name) ?? summarize(order, distinct, blockStartsOf(snapshot, grain));
  summaries.set(name, summary);
  return summary;
}
