import { mkdtempSync } from 'node:fs';
import path from 'node:path';

export interface Figure {
  label: string;
  unit: 'ms' | 's' | 'MB';
  samples: number[];
  /** The median should be under this. */
  target?: number;
}

/** What a file in `topics` exports as `run`. `scratch` is an empty folder, deleted afterwards. */
export type Topic = (scratch: string) => Promise<Figure[]>;

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Settings for a new embedded database. */
export function newDatabase(scratch: string): Record<string, string> {
  return { DATABASE_URL: '', DIRECT_URL: '', HOMEWARD_DATA_DIR: mkdtempSync(path.join(scratch, 'data-')) };
}
