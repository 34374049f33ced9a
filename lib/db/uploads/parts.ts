import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Problem } from '@/lib/domain/problem';
import { isAt, partsOf, type Part, type PartPlace } from '@/lib/upload/parts';
import { db, transaction } from '../client';
import { updateOpenUpload, type Upload } from './uploads';

async function unpack(payload: Uint8Array, { start, end }: Part): Promise<Uint8Array> {
  const bytes = await promisify(gunzip)(payload, { maxOutputLength: end - start }).catch(() => null);
  if (bytes?.length === end - start) return bytes;
  throw new Problem('damaged_part', 'Part of a file was damaged on its way here. Choose the files again.');
}

/** A part that arrives twice, because its answer was lost, is stored once. */
export async function storePart(
  upload: Upload,
  place: PartPlace,
  payload: Uint8Array<ArrayBuffer>,
): Promise<void> {
  const part = partsOf(upload.files).find((other) => isAt(place, other));
  if (!part) throw new Problem('unknown_part', 'This upload has no such part. Choose the files again.');
  await unpack(payload, part);
  await transaction(async (tx) => {
    // Locks the upload, so that a part cannot slip in behind a cancellation.
    await updateOpenUpload(tx, upload.id, { cancelled: false });
    await tx.uploadPart.createMany({
      data: { uploadId: upload.id, ...place, payload },
      skipDuplicates: true,
    });
  });
}

/** For files that the server has fetched itself. */
export async function storeFiles(upload: Upload, files: readonly Uint8Array[]): Promise<void> {
  for (const { file, part, start, end } of partsOf(upload.files)) {
    await storePart(
      upload,
      { file, part },
      await promisify(gzip)(files[file].subarray(start, end), { level: 1 }),
    );
  }
}

/** The files as they were dropped. */
export async function assembleFiles(upload: Upload): Promise<{ name: string; bytes: Uint8Array }[]> {
  const files = upload.files.map(({ name, size }) => ({ name, bytes: new Uint8Array(size) }));
  for (const part of partsOf(upload.files)) {
    const row = await db().uploadPart.findUnique({
      where: { uploadId_file_part: { uploadId: upload.id, file: part.file, part: part.part } },
    });
    if (!row) {
      const message = `Only some of ${files[part.file].name} has arrived. Choose the same files again to send the rest.`;
      throw new Problem('upload_incomplete', message, 409);
    }
    files[part.file].bytes.set(await unpack(row.payload, part), part.start);
  }
  return files;
}
