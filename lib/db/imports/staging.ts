import type { Batch } from '@/lib/domain/history/batch';
import type { ImportReport } from '@/lib/domain/history/report';
import { Problem } from '@/lib/domain/problem';
import { RECORD_SHAPE, type RecordFile, type Rejection } from '@/lib/domain/records';
import type { SeriesReport } from '@/lib/series/report';
import { db, Prisma, type Tx } from '../client';
import { decodeTable, encodeTable } from '../column-codec';
import { readPayloads } from '../read-payload';

export type ImportOrigin = 'upload' | 'cli' | 'sample' | 'sync' | 'api';

/** A context series is numbered and undone with the imports, but holds no records. */
export const OF_RECORDS = { origin: { not: 'series' } } as const;

export interface ImportEntry {
  /** Counts from 1 in each shelter. */
  number: number;
  origin: ImportOrigin;
  actor: string;
  createdAt: Date;
  report: ImportReport;
  undo: { actor: string; createdAt: Date } | null;
}

export type HistoryEntry =
  ImportEntry | (Omit<ImportEntry, 'origin' | 'report'> & { origin: 'series'; report: SeriesReport });

export type FileRejection = Rejection & { file: string };

export function rejectionsOf(files: readonly RecordFile[]): FileRejection[] {
  return files.flatMap(({ name, rejections }) =>
    rejections.map((rejection) => ({ file: name, ...rejection })),
  );
}

export function encodeBatch(
  { records, files, retires }: Batch,
  rejections: FileRejection[],
): Promise<Uint8Array> {
  return encodeTable(records, { batch: { files, retires }, rejections });
}

export async function stageImport(
  tx: Tx,
  shelterId: number,
  {
    number,
    origin,
    actor,
    report,
  }: { number: number; origin: ImportOrigin | 'series'; actor: string; report: object },
  payload: Uint8Array,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO homeward.staged_import (shelter_id, number, origin, actor, report, payload)
    VALUES (${shelterId}, ${number}, ${origin}, ${actor}, ${JSON.stringify(report)}::text::jsonb, ${payload})`;
}

export async function nextImportNumber(shelterId: number, tx: Tx = db()): Promise<number> {
  const { _max } = await tx.stagedImport.aggregate({ where: { shelterId }, _max: { number: true } });
  return (_max.number ?? 0) + 1;
}

/** The imports that are not undone, earliest first, and the number that the next one takes. */
export async function loadBatches(shelterId: number): Promise<{ batches: Batch[]; nextNumber: number }> {
  const staged = await readPayloads(Prisma.sql`
    SELECT number AS key, payload FROM homeward.staged_import
    WHERE shelter_id = ${shelterId} AND origin <> ${OF_RECORDS.origin.not}
      AND number NOT IN (SELECT number FROM homeward.import_undo WHERE shelter_id = ${shelterId})`);
  const nextNumber = await nextImportNumber(shelterId);
  const batches = [...staged].map(async ([number, payload]): Promise<Batch> => {
    const { table, note } = await decodeTable(RECORD_SHAPE, payload);
    return { number, records: table, ...(note('batch') as Pick<Batch, 'files' | 'retires'>) };
  });
  return { batches: await Promise.all(batches), nextNumber };
}

/** Latest first, the undone ones too. */
export async function listHistory(shelterId: number, tx: Tx = db()): Promise<HistoryEntry[]> {
  const staged = await tx.stagedImport.findMany({
    where: { shelterId },
    omit: { payload: true, shelterId: true },
    include: { undo: { select: { actor: true, createdAt: true } } },
    orderBy: { number: 'desc' },
  });
  return staged as unknown as HistoryEntry[];
}

/** The same, of records only. */
export async function listImports(shelterId: number, tx: Tx = db()): Promise<ImportEntry[]> {
  return (await listHistory(shelterId, tx)).filter((entry) => entry.origin !== 'series');
}

export function noSuchImport(number: number): Problem {
  return new Problem('not_found', `This shelter has no import ${number}. Its history lists them.`, 404);
}

export async function loadRejections(shelterId: number, number: number): Promise<FileRejection[]> {
  const staged = await db().stagedImport.findFirst({ where: { shelterId, number, ...OF_RECORDS } });
  if (!staged) throw noSuchImport(number);
  return (await decodeTable(RECORD_SHAPE, staged.payload)).note('rejections') as FileRejection[];
}
