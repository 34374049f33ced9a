import { setImmediate } from 'node:timers/promises';
import type { RecordFile } from '@/lib/domain/records';
import { type DateOrder, DEFAULT_SOURCE } from '@/lib/domain/settings';
import { dayOf } from '@/lib/domain/time';
import type { Field, SavedMapping } from '../mapping/fields';
import { columnsLeftOut, type Resolved } from '../mapping/resolve';
import type { Skipped } from '../tables/file-names';
import { DateReader } from '../values/dates';
import { wallClockIn } from '../values/zone';
import { MappedCells } from './cell-readers';
import { RowReader } from './row-reader';

export interface ReadOptions {
  timeZone: string;
  /** For a file whose dates do not settle it. */
  dateOrder: DateOrder;
  now: Date;
  /** For every file, in place of its layout's or mapping's. */
  source?: string;
  mappings?: readonly SavedMapping[];
  onProgress?: (progress: { file: string; rows: number; done: boolean }) => void;
  onSkip?: (skipped: Skipped) => void;
  maxUnpackedBytes?: number;
}

const ROWS_BETWEEN_REPORTS = 20_000;

/** The order of day and month, as far as the first rows show it. */
export function likelyOrder({ table, mapping }: Resolved, options: ReadOptions): DateOrder {
  const shownBy = (...fields: Field[]): DateOrder | null => {
    const dates = new DateReader(options.timeZone, options.dateOrder);
    for (const field of fields) {
      const cell = new MappedCells(table, mapping).trimmed(field);
      for (const row of table.sample) dates.read(cell(row));
    }
    return dates.evidence.leaning();
  };
  return (
    mapping.dateOrder ?? shownBy('intakeDate', 'outcomeDate') ?? shownBy('birthDate') ?? options.dateOrder
  );
}

async function readAll(
  resolved: Resolved,
  options: ReadOptions,
  order: DateOrder,
): Promise<[RowReader, number]> {
  const { timeZone, now } = options;
  const today = dayOf(wallClockIn(timeZone)(Math.floor(now.getTime() / 60_000)));
  const reader = new RowReader(resolved.table, resolved.mapping, { timeZone, order, today });
  let [rows, reportedAt] = [0, 0];
  for (const batch of resolved.table.batches()) {
    for (const row of batch) reader.add(row);
    rows += batch.length;
    // Lets a server answer others meanwhile. A page takes dozens of turns, so each must be short.
    await setImmediate();
    if (rows - reportedAt < ROWS_BETWEEN_REPORTS) continue;
    reportedAt = rows;
    options.onProgress?.({ file: resolved.table.name, rows, done: false });
  }
  return [reader, rows];
}

/** Reads a table once, or twice where its later dates overturn the order that its first ones suggested. */
export async function readTable(resolved: Resolved, options: ReadOptions): Promise<RecordFile> {
  const { table, mapping } = resolved;
  const tried = likelyOrder(resolved, options);
  let [reader, rowsRead] = await readAll(resolved, options, tried);
  if (!mapping.dateOrder) reader.dates.evidence.refuseMixed(table.name);
  const shown = mapping.dateOrder ?? reader.dates.evidence.leaning() ?? reader.birthDates.evidence.leaning();
  const order = shown ?? options.dateOrder;
  if (order !== tried) [reader, rowsRead] = await readAll(resolved, options, order);
  options.onProgress?.({ file: table.name, rows: rowsRead, done: true });

  const dateReaders = [reader.dates, reader.birthDates];
  return {
    name: table.name,
    layout: resolved.layout,
    source: options.source ?? mapping.source ?? DEFAULT_SOURCE,
    rowIsStay: mapping.shape === 'stays',
    rowsRead,
    columnsLeftOut: columnsLeftOut(resolved),
    usedTimeZone: dateReaders.some(({ usedTimeZone }) => usedTimeZone),
    usedDateOrder: shown === null && dateReaders.some(({ evidence }) => evidence.ambiguous),
    records: reader.columns.finish(),
    rejections: reader.rejections,
  };
}
