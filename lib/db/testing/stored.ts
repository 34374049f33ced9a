// Databases and backups as earlier versions wrote them, each named for its last migration.
import { createReadStream, createWriteStream, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress, createBrotliDecompress } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { packagePath } from '@/lib/package-root';

/** PostgreSQL's three databases are nearly copies of each other, which only Brotli's window is wide enough to see. */
const TIGHT = { params: { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** Oldest first. */
export function storedVersions(): string[] {
  return readdirSync(packagePath('data', 'stored'))
    .filter((name) => /^\d/.test(name))
    .sort();
}

export function storedFiles(version: string): { backup: string; database: string; recorded: string } {
  const file = (name: string): string => packagePath('data', 'stored', version, name);
  return {
    backup: file('backup.tar.gz'),
    database: file('database.tar.br'),
    recorded: file('recorded.json'),
  };
}

export async function packFolder(folder: string, file: string): Promise<void> {
  const tar = pack();
  for (const inside of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const [source, name] = [path.join(folder, inside), inside.replaceAll(path.sep, '/')];
    if (statSync(source).isDirectory()) tar.entry({ name, type: 'directory' });
    else tar.entry({ name }, readFileSync(source));
  }
  tar.finalize();
  await pipeline(tar, createBrotliCompress(TIGHT), createWriteStream(file));
}

export async function unpackFolder(file: string, folder: string): Promise<void> {
  const tar = extract();
  const reading = pipeline(createReadStream(file), createBrotliDecompress(), tar);
  for await (const entry of tar) {
    const target = path.join(folder, entry.header.name);
    const isFolder = entry.header.type === 'directory';
    mkdirSync(isFolder ? target : path.dirname(target), { recursive: true, mode: 0o700 });
    if (isFolder) entry.resume();
    else await pipeline(entry, createWriteStream(target));
  }
  await reading;
}
