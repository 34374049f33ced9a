import { createReadStream } from 'node:fs';
import { isProblem, Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';
import { type Entry, unpackArchive } from './archive';
import { MANIFEST, type Manifest, parseManifest } from './manifest';

function refusal(file: string, error: unknown): Problem {
  if (isProblem(error)) return error;
  if (error instanceof Error && 'syscall' in error) {
    return new Problem(
      'unreadable_file',
      `${file} cannot be read (${errorCode(error)}). Check its path, and that this user may read it.`,
    );
  }
  return new Problem(
    'backup_damaged',
    `${file} is cut off or damaged, or is not a Homeward backup. Nothing was changed. ` +
      'Copy it again, or use another backup.',
  );
}

/** Every entry after the manifest. It ends without an error only if the file is whole. */
async function* entriesOf(file: string, onManifest: (content: Buffer) => void): AsyncGenerator<Entry> {
  try {
    let first = true;
    for await (const entry of unpackArchive(createReadStream(file))) {
      if (first !== (entry.name === MANIFEST)) throw new RangeError('The manifest must come first.');
      if (first) onManifest(entry.content);
      else yield entry;
      first = false;
    }
  } catch (error) {
    throw refusal(file, error);
  }
}

export interface Backup {
  file: string;
  manifest: Manifest;
  /** Reads and checks the file again, since it may have changed meanwhile. */
  entries(): AsyncIterable<Entry>;
}

/** Reads the whole file, and refuses one that is damaged or that a newer Homeward made. */
export async function openBackup(file: string, knownMigrations: readonly string[]): Promise<Backup> {
  let written: Buffer = Buffer.alloc(0);
  const entries = entriesOf(file, (content) => (written = content));
  try {
    await entries.next();
    // A newer format may be laid out and checked in ways that this version doesn't know.
    const manifest = parseManifest(file, written, knownMigrations);
    while (!(await entries.next()).done);
    const checkUnchanged = (content: Buffer): void => {
      if (!content.equals(written)) throw new RangeError('The file has been replaced.');
    };
    return { file, manifest, entries: () => entriesOf(file, checkUnchanged) };
  } catch (error) {
    await entries.return(undefined);
    throw refusal(file, error);
  }
}
