import type { Chance } from '../sample/chance';
import type { DatabaseKind } from './rig/server';

export interface Run {
  database: DatabaseKind;
  quick: boolean;
  chance: Chance;
  /** An empty folder, deleted afterwards. */
  scratch: string;
}

/** Gives a line for each fault that Homeward withstood, and throws at the first that it didn't. */
export type Part = (run: Run) => AsyncGenerator<[fault: string, result: string]>;
