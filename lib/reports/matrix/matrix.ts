import type { Snapshot } from '@/lib/analytics/snapshot';
import { byName } from '@/lib/domain/columns';
import type { DaySpan } from '@/lib/domain/time';
import { formatCount, formatValue } from '@/lib/format/numbers';
import { enterStays, type Known } from './entries';
import {
  COLUMN_LABELS,
  LINE_NAMES,
  LINES,
  partsOf,
  TOTAL_COLUMN,
  type LineName,
  type Section,
} from './layout';

/** For each line a value for each column, or null where the files can't say. */
export type Matrix = Record<LineName, number[] | null>;

function restsOn(name: LineName): keyof Known {
  const section: Section = LINES[name].section;
  if (section === 'dead') return name === 'dead_intakes' ? 'intakes' : 'outcomes';
  return section === 'live' || section === 'other' ? 'outcomes' : section;
}

export function countMatrix(snapshot: Snapshot, span: DaySpan): Matrix {
  const entered = byName(LINE_NAMES, () => COLUMN_LABELS.map(() => 0));
  const known = enterStays(snapshot, span, (line, column, amount) => {
    entered[line][column] += amount;
    entered[line][TOTAL_COLUMN] += amount;
  });
  const sum = (name: LineName): number[] =>
    COLUMN_LABELS.map((_, column) => partsOf(name).reduce((total, part) => total + entered[part][column], 0));

  return byName(LINE_NAMES, (name) => {
    const part = restsOn(name);
    if (!known[part]) return null;
    if ((part !== 'intakes' && part !== 'outcomes') || LINES[name].section === 'dead') return sum(name);
    // Where no record has a known kind, "0 strays" would be a claim that the files don't make.
    const unclassified = entered[`unclassified_${part}`][TOTAL_COLUMN];
    const noKinds = unclassified > 0 && unclassified === sum(part)[TOTAL_COLUMN];
    if (noKinds && name !== part && name !== `unclassified_${part}`) return null;
    return name === 'owner_euthanasia' && !known.intakes && sum(name)[TOTAL_COLUMN] === 0 ? null : sum(name);
  });
}

/** A difference carries its sign. */
export function formatCell(name: LineName, value: number | undefined): string {
  if (value === undefined) return formatValue(null, 'count');
  return `${LINES[name].section === 'differences' && value > 0 ? '+' : ''}${formatCount(value)}`;
}

export interface CellStay {
  row: number;
  amount: 1 | -1;
}

/** The stays that one figure is the sum of, earliest first. */
export function staysInCell(snapshot: Snapshot, span: DaySpan, name: LineName, column: number): CellStay[] {
  const parts = new Set(partsOf(name));
  const stays: CellStay[] = [];
  enterStays(snapshot, span, (line, at, amount, row) => {
    if (parts.has(line) && (column === at || column === TOTAL_COLUMN)) stays.push({ row, amount });
  });
  return stays;
}
