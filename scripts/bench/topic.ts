import { mkdtempSync } from 'node:fs';
import path from 'node:path';

export interface Figure {
  label: string;
  unit: 'ms' | 's' | 'KB' | 'MB' | 'a second';
  samples: number[];
  /** The median should be under this. */
  target?: number;
  /** Or at least this. */
  least?: number;
}

/** What a file in `topics` exports as `run`. `scratch` is an empty folder, deleted afterwards. */
export type Topic = (scratch: string) => Promise<Figure[]>;

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  return (await milliseconds(work)) / 1000;
}

/** One run after another. */
export async function repeat<T>(runs: number, measure: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let round = 0; round < runs; round++) results.push(await measure(round));
  return results;
}

/** Settings for a new embedded database. */
export function newDatabase(scratch: string): Record<string, string> {
  return { DATABASE_URL: '', DIRECT_URL: '', HOMEWARD_DATA_DIR: mkdtempSync(path.join(scratch, 'data-')) };
}
