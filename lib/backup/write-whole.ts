import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, open, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';

const FILE_CALLS = ['open', 'write', 'fsync', 'close', 'rename', 'link'];

function taken(file: string): Problem {
  return new Problem('file_exists', `${file} already exists. Choose another name, or add --overwrite.`, 409);
}

/** Unlike a rename, a link never replaces a file. FAT drives and some shares have no links. */
async function placeBeside(draft: string, file: string): Promise<void> {
  await link(draft, file).catch(() => (existsSync(file) ? Promise.reject(taken(file)) : rename(draft, file)));
}

/** Makes the new name outlast a power cut, where the system can: Windows and some shares can't sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  await open(folder, 'r')
    .then((handle) => handle.sync().finally(() => handle.close()))
    .catch(() => {});
}

/** The file gets its name only once all of it is on the disk. Only its owner may read it. Gives its size. */
export async function writeWhole(
  file: string,
  content: () => AsyncIterable<Buffer>,
  { overwrite = false } = {},
): Promise<number> {
  if (!overwrite && existsSync(file)) throw taken(file);
  const draft = `${file}.${randomBytes(4).toString('hex')}.unfinished`;
  try {
    const handle = await open(draft, 'wx', 0o600);
    const { size } = await writeFile(handle, content())
      .then(() => handle.sync())
      .then(() => handle.stat())
      .finally(() => handle.close());
    await (overwrite ? rename(draft, file) : placeBeside(draft, file));
    await syncFolder(path.dirname(file));
    return size;
  } catch (error) {
    const own = error instanceof Error && 'syscall' in error && FILE_CALLS.includes(String(error.syscall));
    // A socket's `write` fails with these, and then it is the database that has gone.
    if (!own || ['EPIPE', 'ECONNRESET'].includes(errorCode(error) ?? '')) throw error;
    throw new Problem(
      'unwritable_file',
      `${file} cannot be written (${errorCode(error)}), so no backup was made. ` +
        'Name a file in a folder that this user may write to, on a disk with room.',
    );
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}
