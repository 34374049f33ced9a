import { Problem } from '@/lib/domain/problem';
import { axisOf, HOURS, wanted } from './axes';
import type { DimensionName } from './dimensions';
import { OTHERS, type Query, type Value } from './query';
import type { Snapshot } from './snapshot';

/** One `by` dimension. A group's key is the sum of one step from each, so keys sort as groups should. */
export interface Level {
  name: DimensionName;
  values: Value[];
  /** By position on the dimension's axis. */
  steps: Int32Array;
  stride: number;
}

export const MOST_GROUPS = 100_000;
/** Rows times measures. Each is an object, and may have a note, so these decide an answer's memory. */
const MOST_FIGURES = 250_000;
const MOST_KEYS = 2 ** 31 - 1;
const MOST_KEYS_IN_A_TABLE = 2 ** 20;

function tooManyGroups(most: number): Problem {
  const rows = `The answer would have over ${most.toLocaleString('en-US')} rows`;
  const message =
    most < MOST_GROUPS
      ? `${rows}, the most for this many measures. Ask for fewer measures, group by less, or filter.`
      : `${rows}. Group by less, or filter.`;
  return new Problem('too_many_groups', message, 422);
}

export function axisValues(snapshot: Snapshot, name: DimensionName): Value[] {
  return name === 'hour' ? HOURS : axisOf(snapshot, name).values;
}

/** Numbers the groups of one query as they are met. */
export class Grouping {
  readonly levels: Level[] = [];
  /** By group number. */
  readonly keys: number[] = [];
  private readonly table: Int32Array | null;
  private readonly map = new Map<number, number>();
  private readonly most: number;

  constructor(snapshot: Snapshot, { measures, by = [], keep }: Query) {
    this.most = Math.min(MOST_GROUPS, Math.floor(MOST_FIGURES / measures.length));
    let stride = 1;
    for (const name of by.toReversed()) {
      const values = axisValues(snapshot, name);
      const kept = keep?.[name] && wanted(values, keep[name]);
      const steps = Int32Array.from(values, (_, at) => stride * (kept?.[at] === 0 ? values.length : at));
      this.levels.unshift({ name, values: [...values, OTHERS], steps, stride });
      stride *= values.length + 1;
    }
    if (stride > MOST_KEYS) throw tooManyGroups(this.most);
    this.table = stride <= MOST_KEYS_IN_A_TABLE ? new Int32Array(stride).fill(-1) : null;
  }

  numberOf(key: number): number {
    const known = this.table ? this.table[key] : (this.map.get(key) ?? -1);
    if (known >= 0) return known;
    if (this.keys.length === this.most) throw tooManyGroups(this.most);
    if (this.table) this.table[key] = this.keys.length;
    else this.map.set(key, this.keys.length);
    return this.keys.push(key) - 1;
  }

  /** Turns keys into group numbers, in place. */
  renumber<T extends { groups: Int32Array }>(selection: T): T {
    const [keys, table] = [selection.groups, this.table];
    // With no dimensions, every key is 0, and so is the one group's number.
    const length = this.levels.length === 0 ? Math.min(1, keys.length) : keys.length;
    for (let i = 0; i < length; i++) {
      const known = table === null ? -1 : table[keys[i]];
      keys[i] = known < 0 ? this.numberOf(keys[i]) : known;
    }
    return selection;
  }
}

export function positionIn({ values, stride }: Level, key: number): number {
  return Math.floor(key / stride) % values.length;
}
