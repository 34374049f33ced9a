import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { isProblem, Problem } from '@/lib/domain/problem';
import { LIMITS, tooManyBytes, tooManyFiles } from '@/lib/ingest/limits';
import { Allowance } from '@/lib/ingest/tables/archives';
import { isDataFile, type Skipped } from '@/lib/ingest/tables/file-names';
import type { InputFile } from '@/lib/ingest/tables/raw-table';

function unreadable(path: string, error: unknown): Problem {
  if (isProblem(error)) return error;
  const { code, path: place = path } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT')
    return new Problem('no_such_file', `There is no file or folder at ${place}. Check the path.`);
  return new Problem(
    'unreadable_file',
    `${place} cannot be read (${code}). Check that you may read it and that no program has it locked.`,
  );
}

/** The files at some paths, and in folders at any depth. Each is named from the last part of the path given. */
export async function loadPaths(
  paths: readonly string[],
  onSkip?: (skipped: Skipped) => void,
): Promise<InputFile[]> {
  const found: { name: string; path: string }[] = [];
  // Links can lead to one file twice, or round in a circle.
  const seen = new Set<string>();
  const allowance = new Allowance();

  async function visit(path: string, name: string): Promise<void> {
    const real = await realpath(path);
    if (seen.has(real)) return;
    seen.add(real);
    const facts = await stat(real);
    if (facts.isDirectory()) {
      for (const entry of (await readdir(real)).sort()) {
        if (isDataFile(entry, `${name}/${entry}`, onSkip)) await visit(join(path, entry), `${name}/${entry}`);
      }
      return;
    }
    if (!facts.isFile())
      throw new Problem('unreadable_file', `${path} is not an ordinary file. Save the data to a file first.`);
    if (facts.size > LIMITS.fileBytes) throw tooManyBytes(path, LIMITS.fileBytes, 'for one file');
    allowance.spend(path, facts.size);
    if (found.push({ name, path }) > LIMITS.files) throw tooManyFiles(path);
  }

  const files: InputFile[] = [];
  try {
    for (const path of paths) await visit(path, basename(resolve(path)));
    for (const { name, path } of found) files.push({ name, bytes: await readFile(path) });
  } catch (error) {
    throw unreadable(paths.join(', '), error);
  }
  if (files.length > 0) return files;
  throw new Problem('no_records', `There are no files to import in ${paths.join(', ')}. Check the path.`);
}
