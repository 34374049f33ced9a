/** An upload's life: begun, filled with parts, then imported, cancelled or expired. Any instance may serve any step. */
import { isDeepStrictEqual } from 'node:util';
import { Problem } from '@/lib/domain/problem';
import { logError } from '@/lib/log/log';
import { announcedFilesSchema, choicesSchema, type UploadChoices } from '@/lib/upload/choices';
import { checkUploadSize, maxUploadBytes, UPLOAD_LIFE_MS } from '@/lib/upload/limits';
import { type AnnouncedFile, type PartPlace } from '@/lib/upload/parts';
import { db, type Prisma, type Tx } from '../client';
import type { Shelter } from '../shelters';
import { takeUpload } from '../upload-limit';

export type UploadKind = 'records' | 'series';

export interface Upload {
  id: string;
  kind: UploadKind;
  files: AnnouncedFile[];
  choices: UploadChoices;
  /** Set once it has been imported. */
  importNumber: number | null;
}

function oldestAlive(): Date {
  return new Date(Date.now() - UPLOAD_LIFE_MS);
}

/** Of every shelter. */
export async function deleteExpiredUploads(): Promise<void> {
  await db().upload.deleteMany({ where: { createdAt: { lte: oldestAlive() } } });
}

/** Files that were announced before go on from the parts that have arrived. */
export async function beginUpload(
  shelter: Shelter,
  files: AnnouncedFile[],
  kind: UploadKind = 'records',
): Promise<{ id: string; received: PartPlace[] }> {
  if (shelter.synthetic) {
    throw new Problem(
      'sample_shelter',
      'The sample shelter takes no files. Create a shelter of your own for them.',
    );
  }
  checkUploadSize(files, maxUploadBytes());
  await deleteExpiredUploads();
  const recent = await db().upload.findMany({
    where: { shelterId: shelter.id },
    include: { parts: { select: { file: true, part: true } } },
  });
  const unfinished = recent.find(
    (upload) =>
      upload.kind === kind &&
      !upload.cancelled &&
      upload.importNumber === null &&
      isDeepStrictEqual(upload.files, files),
  );
  if (unfinished) return { id: unfinished.id, received: unfinished.parts };
  await takeUpload(shelter.id);
  const { id } = await db().upload.create({
    data: { shelterId: shelter.id, kind, files: files.map((file) => ({ ...file })) },
  });
  // Where the process doesn't live that long, the next upload does it.
  setTimeout(() => {
    deleteExpiredUploads().catch((error: unknown) => logError('uploads.expiry_failed', error));
  }, UPLOAD_LIFE_MS + 1000).unref();
  return { id, received: [] };
}

function uploadGone(): Problem {
  const message =
    'This upload was cancelled, or is more than an hour old and was deleted. Choose the files again.';
  return new Problem('upload_gone', message, 410);
}

/** Of either kind, unless one is named. */
export async function requireUpload(shelter: Shelter, id: string, kind?: UploadKind): Promise<Upload> {
  const row = /^[\da-f-]{36}$/.test(id)
    ? await db().upload.findFirst({
        where: { id, kind, shelterId: shelter.id, cancelled: false, createdAt: { gt: oldestAlive() } },
      })
    : null;
  if (!row) throw uploadGone();
  const files = announcedFilesSchema.parse(row.files);
  return {
    id,
    kind: row.kind === 'series' ? 'series' : 'records',
    files,
    choices: choicesSchema.parse(row.choices),
    importNumber: row.importNumber,
  };
}

export async function saveChoices(upload: Upload, changes: Partial<UploadChoices>): Promise<void> {
  const choices: Prisma.InputJsonObject = JSON.parse(JSON.stringify({ ...upload.choices, ...changes }));
  await updateOpenUpload(db(), upload.id, { choices });
}

/** Changes an upload that is neither imported nor cancelled, and makes other changes wait for the transaction. */
export async function updateOpenUpload(
  tx: Tx,
  id: string,
  data: Prisma.UploadUpdateManyMutationInput,
): Promise<void> {
  const { count } = await tx.upload.updateMany({ where: { id, cancelled: false, importNumber: null }, data });
  if (count === 0) throw uploadGone();
}

/** Deletes the raw files. The row stays for its hour, to answer a repeated request. */
export async function closeUpload(
  tx: Tx,
  id: string,
  end: { cancelled: true } | { importNumber: number },
): Promise<void> {
  await updateOpenUpload(tx, id, { ...end, choices: {} });
  await tx.uploadPart.deleteMany({ where: { uploadId: id } });
}
