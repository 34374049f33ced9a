/** A sync stores only how a feed differs from its previous pull. These are the pieces that tie such files together. */
import { rowsWhere } from '../columns';
import type { Batch, BatchFile } from './batch';

export interface FeedStep {
  /** The same for every sync of one table of one feed. */
  key: string;
  name: string;
  /** It holds the whole pull, as there was none before. */
  first: boolean;
  rowsPulled: number;
  /** By import number, the lines of the feed's earlier files that this pull has changed or no longer has. */
  dropped: Record<number, number[]>;
  /** Tells the rejected rows that it reported from those of later pulls. */
  rejected: string[];
}

/** A sync's file, and where its records lie in its batch. */
export interface StoredStep {
  batch: Batch;
  file: BatchFile;
  step: FeedStep;
  start: number;
}

/** Of every feed, earliest first. */
export function feedSteps(batches: readonly Batch[]): StoredStep[] {
  return batches.flatMap((batch) => {
    let end = 0;
    return batch.files.flatMap((file) => {
      end += file.records;
      return file.feed ? [{ batch, file, step: file.feed, start: end - file.records }] : [];
    });
  });
}

/** Gives the lines that these steps dropped from a feed's file in an import. */
export function droppedBy(steps: readonly FeedStep[]): (key: string, number: number) => ReadonlySet<number> {
  const lines = new Map<string, Set<number>>();
  for (const { key, dropped } of steps) {
    for (const [number, some] of Object.entries(dropped)) {
      const known = lines.get(`${number} ${key}`) ?? new Set();
      lines.set(`${number} ${key}`, known);
      for (const line of some) known.add(line);
    }
  }
  const none = new Set<number>();
  return (key, number) => lines.get(`${number} ${key}`) ?? none;
}

/** The rows of its batch that are a stored step's, and whose line passes. */
export function rowsOfStep(
  { batch, file, start }: StoredStep,
  passes: (line: number) => boolean,
): Int32Array {
  const { line } = batch.records.numbers;
  return rowsWhere(file.records, (row) => passes(line[start + row])).map((row) => start + row);
}

/** The IDs of the animals with a row that one of `steps` dropped. */
export function droppedAnimals(batches: readonly Batch[], steps: readonly FeedStep[]): Set<string> {
  const dropped = droppedBy(steps);
  const animals = new Set<string>();
  for (const stored of feedSteps(batches)) {
    const lines = dropped(stored.step.key, stored.batch.number);
    if (lines.size === 0) continue;
    const { codes, values } = stored.batch.records.texts.animalId;
    for (const row of rowsOfStep(stored, (line) => lines.has(line))) animals.add(values[codes[row]]);
  }
  return animals;
}

/**
 * The steps whose dropped rows a batch answers for. A sync answers for its own. Retiring takes all that its
 * feeds have dropped until then.
 */
export function stepsBehind(batches: readonly Batch[], batch: Batch): FeedStep[] {
  const own = batch.files.flatMap(({ feed }) => feed ?? []);
  if (!batch.retires || own.length === 0) return own;
  return feedSteps(batches.filter(({ number }) => number <= batch.number))
    .map(({ step }) => step)
    .filter(({ key }) => own.some((step) => step.key === key));
}
