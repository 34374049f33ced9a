/** How a pull differs from the one before it. Storing that gives the figures that importing the whole pull would. */
import { bucketBy, concatTables, NONE, rowsWhere, takeRows } from '../columns';
import { OUTCOME, RECORD_SHAPE, type RecordFile, type Records, type Rejection } from '../records';
import type { Batch, BatchInput } from './batch';
import { droppedBy, feedSteps, rowsOfStep, type FeedStep, type StoredStep } from './feed-steps';

// A row's place shifts with its neighbours, and a days column can count up daily: neither is a change.
const COMPARED_NUMBERS = RECORD_SHAPE.numbers.filter((name) => name !== 'line' && name !== 'fileDays');

/** The feed's own fold: what its syncs stored, less what they dropped. With the import that holds each record. */
function previousPull(steps: readonly StoredStep[]): { parts: Records[]; importOf: number[] } {
  const dropped = droppedBy(steps.map(({ step }) => step));
  const parts = steps.map((stored) => {
    const lines = dropped(stored.step.key, stored.batch.number);
    return takeRows(
      stored.batch.records,
      rowsOfStep(stored, (line) => !lines.has(line)),
    );
  });
  const importOf = parts.flatMap(({ length }, at) => new Array<number>(length).fill(steps[at].batch.number));
  return { parts, importOf };
}

/**
 * Records that can replace one another share a group: those of one moment, one record ID or one row of a stay.
 * A group is stored whole or not at all, since half of one would replace the other half.
 */
function groupsOf({ length, numbers, texts }: Records, rowIsStay: boolean): Int32Array {
  const { kind, at, namedIntakeAt } = numbers;
  const parent = Int32Array.from({ length }, (_, row) => row);
  const rootOf = (row: number): number => {
    while (parent[row] !== row) row = parent[row] = parent[parent[row]];
    return row;
  };
  const join = (a: number, b: number): void => void (parent[rootOf(a)] = rootOf(b));

  const firstWithId = new Int32Array(texts.recordId.values.length * 2).fill(-1);
  for (let row = 0; row < length; row++) {
    if (rowIsStay && kind[row] === OUTCOME && namedIntakeAt[row] !== NONE) join(row, row - 1);
    if (texts.recordId.codes[row] === 0) continue;
    const id = texts.recordId.codes[row] * 2 + kind[row];
    if (firstWithId[id] < 0) firstWithId[id] = row;
    else join(row, firstWithId[id]);
  }
  const { items, starts } = bucketBy(texts.animalId.codes, texts.animalId.values.length);
  const order = (a: number, b: number): number => kind[a] - kind[b] || at[a] - at[b];
  for (let animal = 0; animal + 1 < starts.length; animal++) {
    const rows = items.subarray(starts[animal], starts[animal + 1]).sort(order);
    for (let i = 1; i < rows.length; i++) if (order(rows[i - 1], rows[i]) === 0) join(rows[i], rows[i - 1]);
  }
  return parent.map((_, row) => rootOf(row));
}

/** 1 for each record of a group that differs. `both` holds `earlier` records of the last pull, then this one's. */
function differing(both: Records, earlier: number, rowIsStay: boolean): Uint8Array {
  const columns = [
    ...COMPARED_NUMBERS.map((name) => both.numbers[name]),
    ...RECORD_SHAPE.texts.map((name) => both.texts[name].codes),
  ];
  const { items, starts } = bucketBy(groupsOf(both, rowIsStay), both.length);
  const differs = new Uint8Array(both.length);
  for (let group = 0; group < both.length; group++) {
    const [start, end] = [starts[group], starts[group + 1]];
    const half = (end - start) / 2;
    let same = Number.isInteger(half);
    for (let i = start; same && i < start + half; i++) {
      const [was, is] = [items[i], items[i + half]];
      same = was < earlier && is >= earlier && columns.every((column) => column[was] === column[is]);
    }
    if (!same) for (let i = start; i < end; i++) differs[items[i]] = 1;
  }
  return differs;
}

function rejectionKey({ reason, column, value }: Rejection): string {
  return JSON.stringify([reason, column, value]);
}

/** A bad row stays in a feed for years, and is reported once. */
function unreported(rejections: readonly Rejection[], steps: readonly StoredStep[]): Rejection[] {
  const reported = new Map<string, number>();
  for (const key of steps.flatMap(({ step }) => step.rejected))
    reported.set(key, (reported.get(key) ?? 0) + 1);
  return rejections.filter((rejection) => {
    const left = reported.get(rejectionKey(rejection)) ?? 0;
    reported.set(rejectionKey(rejection), left - 1);
    return left <= 0;
  });
}

/** The file that a sync stores for a pull of a feed's table, or null where nothing differs. */
export function feedDifference(
  batches: readonly Batch[],
  feedId: string,
  pull: RecordFile,
): BatchInput | null {
  const key = `${feedId} ${pull.name}`;
  const steps = feedSteps(batches).filter(({ step }) => step.key === key);
  const rejections = unreported(pull.rejections, steps);
  const feed: FeedStep = {
    key,
    name: pull.name,
    first: steps.length === 0,
    rowsPulled: pull.rowsRead,
    dropped: {},
    rejected: rejections.map(rejectionKey),
  };
  if (feed.first) return { ...pull, feed };

  const { parts, importOf } = previousPull(steps);
  const earlier = importOf.length;
  const both = concatTables(RECORD_SHAPE, [...parts, pull.records]);
  const differs = differing(both, earlier, pull.rowIsStay);
  if (!differs.includes(1) && rejections.length === 0) return null;

  importOf.forEach((number, row) => {
    const line = both.numbers.line[row];
    if (differs[row] && feed.dropped[number]?.at(-1) !== line) (feed.dropped[number] ??= []).push(line);
  });
  const records = takeRows(
    pull.records,
    rowsWhere(pull.records.length, (row) => differs[earlier + row] === 1),
  );
  const rowsRead = new Set(records.numbers.line).size + rejections.length;
  return { ...pull, feed, records, rejections, rowsRead };
}
