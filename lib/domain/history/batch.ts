import { concatTables, NONE } from '../columns';
import { coveredDays, covers, spanOfMinutes } from '../coverage';
import { KINDS, RECORD_SHAPE, type RecordFile, type Records } from '../records';
import { dayOf, type DaySpan } from '../time';
import type { Kind } from '../vocabulary';
import type { FeedStep } from './feed-steps';

/** A file as it was read, or what a sync keeps of a pull. */
export type BatchInput = RecordFile & { feed?: FeedStep };

export interface BatchFile {
  source: string;
  rowIsStay: boolean;
  /** How many of the batch's records are this file's. Files follow one another. */
  records: number;
  /** The days that it covers. A feed's differences cover none: they say nothing of what else happened then. */
  period: Record<Kind, DaySpan[]>;
  feed?: FeedStep;
}

/** All the records of one import. */
export interface Batch {
  number: number;
  files: BatchFile[];
  records: Records;
  /**
   * Whether it retires earlier imports' records in its files' periods. A period, and not a list of records,
   * so that undoing an earlier import gives exactly what would have been without it. A sync's files
   * retire what their feeds have dropped.
   */
  retires: boolean;
}

function periodOf({ length, numbers: { kind, at } }: Records): BatchFile['period'] {
  const span = spanOfMinutes(at) ?? { from: 0, to: 0 };
  return coveredDays(length, span, (wanted, row) => (KINDS[kind[row]] === wanted ? at[row] : NONE));
}

export function makeBatch(number: number, files: readonly BatchInput[], retires: boolean): Batch {
  return {
    number,
    retires,
    records: concatTables(
      RECORD_SHAPE,
      files.map(({ records }) => records),
    ),
    files: files.map(({ source, rowIsStay, records, feed }) => ({
      source,
      rowIsStay,
      records: records.length,
      period: feed && !feed.first ? { intake: [], outcome: [] } : periodOf(records),
      ...(feed && { feed }),
    })),
  };
}

export function inPeriod({ period }: BatchFile, { numbers }: Records, row: number): boolean {
  return covers(period[KINDS[numbers.kind[row]]], dayOf(numbers.at[row]));
}
