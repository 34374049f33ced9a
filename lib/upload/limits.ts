import { Problem } from '@/lib/domain/problem';
import { formatBytes } from '@/lib/format/numbers';
import { totalBytes, type AnnouncedFile } from './parts';

export const MAX_FILES = 50;
export const UPLOADS_PER_HOUR = 60;
/** Raw files hold personal columns, so they wait no longer than this. */
export const UPLOAD_LIFE_MS = 60 * 60_000;

/** For all the files of one upload. A function on Vercel has 300 s and 2 GB to read and import them. */
export function maxUploadBytes(): number {
  return process.env.VERCEL ? 60_000_000 : 600_000_000;
}

/** Unset where the server's memory is its owner's own affair. */
export function maxUnpackedUploadBytes(): number | undefined {
  return process.env.VERCEL ? maxUploadBytes() : undefined;
}

/** Refuses from names and sizes alone, before a byte is sent. */
export function checkUploadSize(files: readonly AnnouncedFile[], maxBytes: number): void {
  const remedy = 'Send them in several uploads, or load them with the command "homeward import".';
  if (files.length > MAX_FILES) {
    throw new Problem(
      'too_many_files',
      `An upload takes up to ${MAX_FILES} files, not ${files.length}. ${remedy}`,
      413,
    );
  }
  if (totalBytes(files) > maxBytes) {
    const sizes = `These files come to ${formatBytes(totalBytes(files))}, and an upload takes up to ${formatBytes(maxBytes)}.`;
    throw new Problem('upload_too_large', `${sizes} ${remedy}`, 413);
  }
  const empty = files.find((file) => file.size === 0);
  if (empty)
    throw new Problem('empty_file', `${empty.name} is empty. Export it again from your records system.`);
}
