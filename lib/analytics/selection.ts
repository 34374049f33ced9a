/** Picks the stays of some runs of days, as cells where a summary has them, and gives each its group's key. */
import type { DayOrder, Run } from './basis';
import { copyCells, newCells, type Cells, type Summary } from './summary';

/** Cells that passed the filters, each beside its group. */
export interface Selection extends Cells {
  groups: Int32Array;
}

/** What a column adds to a stay's key, by its code. A step of -1 drops the stay. */
export interface Steps {
  codes: Int32Array;
  steps: Int32Array;
}

/** Part of a run: items of the day order, or cells of a summary. */
interface Piece {
  run: Run;
  summary?: Summary;
  start: number;
  end: number;
}

/** The whole blocks of each run come from the summary, which is asked for only if there is one. */
export function piecesOf(
  { starts }: DayOrder,
  runs: readonly Run[],
  blocks?: { begins: Uint8Array; summary: () => Summary | null },
): Piece[] {
  const pieces: Piece[] = [];
  let summary: Summary | null | undefined;
  const single = (run: Run, first: number, end: number): void => {
    if (starts[first] < starts[end]) pieces.push({ run, start: starts[first], end: starts[end] });
  };
  for (const run of runs) {
    const [first, end] = [
      blocks?.begins.indexOf(1, run.first) ?? 0,
      blocks?.begins.lastIndexOf(1, run.end) ?? 0,
    ];
    if (first < end && summary === undefined) summary = blocks?.summary();
    if (first >= end || !summary) {
      single(run, run.first, run.end);
      continue;
    }
    single(run, run.first, first);
    pieces.push({ run, summary, start: summary.starts[first], end: summary.starts[end] });
    single(run, end, run.end);
  }
  return pieces;
}

// The hot loops. They have no branch on the data, which the processor would often guess wrong.

function addSteps(keys: Int32Array, rows: Int32Array, { codes, steps }: Steps): void {
  for (let i = 0; i < rows.length; i++) {
    const step = steps[codes[rows[i]]];
    keys[i] = (keys[i] + step) | ((keys[i] | step) >> 31);
  }
}

/** Moves the values whose key is not -1 to the front. */
function keepKeyed<T extends Int32Array | Float64Array>(values: T, keys: Int32Array): T {
  let count = 0;
  for (let i = 0; i < keys.length; i++) {
    const kept = 1 + (keys[i] >> 31);
    values[count] = values[i];
    count = (count + kept) | 0;
  }
  return values.subarray(0, count) as T;
}

function copyAmounts(amounts: Int32Array, rows: Int32Array, totals: Float64Array, at: number): void {
  for (let i = 0; i < rows.length; i++) totals[at + i] = amounts[rows[i]];
}

export interface Picking {
  order: DayOrder;
  pieces: readonly Piece[];
  /** Each stay's source code. */
  sources: Int32Array;
  columns: readonly Steps[];
  /** The part of the key that a run's period gives. */
  keyOf: (period: number) => number;
}

function lengthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((length, { start, end }) => length + end - start, 0);
}

function periodKeys({ pieces, sources, keyOf }: Picking, rows: Int32Array): Int32Array {
  const keys = new Int32Array(rows.length);
  let at = 0;
  for (const { run, start, end } of pieces) {
    const next = at + end - start;
    keys.fill(keyOf(run.period), at, next);
    if (run.sourceSteps) {
      addSteps(keys.subarray(at, next), rows.subarray(at, next), { codes: sources, steps: run.sourceSteps });
    }
    at = next;
  }
  return keys;
}

/** Drops the rows that a column's steps drop, or whose key is -1 already. It overwrites them. */
export function keepPassing(
  rows: Int32Array,
  columns: readonly Steps[],
  keys: Int32Array = new Int32Array(rows.length),
): Int32Array {
  for (const column of columns) addSteps(keys, rows, column);
  return keepKeyed(rows, keys);
}

/** The rows of single stays, for pieces made with no summary. */
export function pickRows(picking: Picking): Int32Array {
  const rows = new Int32Array(lengthOf(picking.pieces));
  let at = 0;
  for (const { start, end } of picking.pieces) {
    rows.set(picking.order.items.subarray(start, end), at);
    at += end - start;
  }
  return keepPassing(rows, picking.columns, periodKeys(picking, rows));
}

/** Its groups are keys, not yet numbers. */
export function pickCells(picking: Picking): Selection {
  const { order, pieces } = picking;
  const cells = newCells(lengthOf(pieces));
  let at = 0;
  for (const { summary, start, end } of pieces) {
    if (summary) copyCells(summary, start, end, cells, at);
    else {
      const rows = order.items.subarray(start, end);
      cells.rows.set(rows, at);
      cells.weights.fill(1, at, at + rows.length);
      copyAmounts(order.amounts, rows, cells.totals, at);
    }
    at += end - start;
  }
  const keys = periodKeys(picking, cells.rows);
  for (const column of picking.columns) addSteps(keys, cells.rows, column);
  if (!keys.includes(-1)) return { ...cells, groups: keys };
  return {
    rows: keepKeyed(cells.rows, keys),
    weights: keepKeyed(cells.weights, keys),
    totals: keepKeyed(cells.totals, keys),
    groups: keepKeyed(keys, keys),
  };
}
