import { countLabels, type LabelCount } from '../categories';
import { byName, countCodes } from '../columns';
import { spanOfMinutes } from '../coverage';
import type { FileFacts, RejectionReason } from '../records';
import { isoDay } from '../time';
import { STATUS_NAMES, valuesOf, type Status } from '../vocabulary';
import type { Batch, BatchInput } from './batch';
import { COUNTED } from './fold';
import { countLacking, countRecords, type RecordCounts } from './reconcile';
import type { Revision } from './revise';

/** Rows read are accepted + rejected, and the accepted rows' records are the sum of `records`. */
export interface Reconciliation {
  rowsRead: number;
  accepted: number;
  rejected: number;
  rejectedFor: Partial<Record<RejectionReason, number>>;
  records: RecordCounts;
  /** Blanked, with the record kept. */
  oddBirthDates: number;
}

export interface FileReport extends FileFacts, Reconciliation {
  /** Where a sync kept only the rows that differ from its feed's previous pull: how many the feed has. */
  rowsPulled?: number;
}

export interface ImportReport extends Reconciliation {
  files: FileReport[];
  /** The first and last day of its records, like 2024-06-30. */
  period: { from: string; to: string } | null;
  /** Stored records in the files' period that the files lack, and those that vanished from a feed. */
  lacking: number;
  /** Whether those were retired. */
  retired: boolean;
  /** Each label and subtype of the files that has no category. */
  unknownLabels: LabelCount[];
  /** All of the shelter's stays afterwards. */
  stays: Record<Status, number>;
}

function sumByKey<T extends Partial<Record<keyof T, number>>>(parts: readonly T[]): T {
  const sums: Record<string, number> = {};
  for (const [key, count] of parts.flatMap((part) =>
    Object.entries<number>(part as Record<string, number>),
  )) {
    sums[key] = (sums[key] ?? 0) + count;
  }
  return sums as T;
}

function reportFile({ records, rejections, feed, ...facts }: BatchInput, counts: RecordCounts): FileReport {
  const { oddBirthDate } = records.texts;
  const { line } = records.numbers;
  const rejectedFor: Reconciliation['rejectedFor'] = {};
  for (const { reason } of rejections) rejectedFor[reason] = (rejectedFor[reason] ?? 0) + 1;
  return {
    ...facts,
    ...(feed && !feed.first && { rowsPulled: feed.rowsPulled }),
    accepted: facts.rowsRead - rejections.length,
    rejected: rejections.length,
    rejectedFor,
    records: counts,
    oddBirthDates: oddBirthDate.codes.filter((code, row) => code !== 0 && line[row] !== line[row - 1]).length,
  };
}

export function reportImport(inputs: readonly BatchInput[], batch: Batch, revision: Revision): ImportReport {
  const { ledger, fold, stays } = revision;
  const counts = countRecords(ledger, fold, batch);
  const files = inputs.map((file, at) => reportFile(file, counts[at]));
  const span = spanOfMinutes(batch.records.numbers.at);
  const isNew = (row: number): boolean =>
    ledger.layers[ledger.layerOf[row]].batch === batch && fold.standing[row] === COUNTED;
  const byStatus = countCodes(stays.texts.status);
  return {
    ...sumByKey(
      files.map(({ rowsRead, accepted, rejected, oddBirthDates }) => ({
        rowsRead,
        accepted,
        rejected,
        oddBirthDates,
      })),
    ),
    rejectedFor: sumByKey(files.map(({ rejectedFor }) => rejectedFor)),
    records: sumByKey(counts),
    files,
    period: span && { from: isoDay(span.from), to: isoDay(span.to) },
    lacking: countLacking(ledger, fold, batch),
    retired: batch.retires,
    unknownLabels: countLabels(ledger.labelling, isNew).filter(({ category }) => category === 'unclassified'),
    stays: byName(
      valuesOf(STATUS_NAMES),
      (status) => byStatus[stays.texts.status.values.indexOf(status)] ?? 0,
    ),
  };
}
