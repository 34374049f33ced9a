// A backup is a gzipped tar file. Its last entry is a checksum of the names and contents of all the others.
import { createHash } from 'node:crypto';
import { pipeline, type Readable } from 'node:stream';
import { pipeline as finishPipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack, type Pack } from 'tar-stream';

const CHECKSUM = 'SHA256';

/** No value in PostgreSQL is larger. */
const MOST_ENTRY_BYTES = 2 ** 30;
const CHUNK = { chunkSize: 1 << 18 };

export interface NewEntry {
  name: string;
  size: number;
  content: Iterable<Buffer> | AsyncIterable<Buffer>;
}

export interface Entry {
  name: string;
  content: Buffer;
}

export function textEntry(name: string, text: string): NewEntry {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, content: [bytes] };
}

async function fill(tar: Pack, entries: AsyncIterable<NewEntry>): Promise<void> {
  const hash = createHash('sha256');
  async function* hashed({ name, size, content }: NewEntry): AsyncGenerator<Buffer> {
    hash.update(`${name}\0${size}\0`);
    for await (const bytes of content) {
      hash.update(bytes);
      yield bytes;
    }
  }
  for await (const entry of entries) {
    await finishPipeline(hashed(entry), tar.entry({ name: entry.name, size: entry.size, mode: 0o600 }));
  }
  tar.entry({ name: CHECKSUM, mode: 0o600 }, hash.digest('hex'));
  tar.finalize();
}

/** Takes each entry only as fast as the result is read. */
export function packArchive(entries: AsyncIterable<NewEntry>): Readable {
  const tar = pack();
  fill(tar, entries).catch((error: Error) => tar.destroy(error));
  // A failure reaches whoever reads the last stream.
  return pipeline(tar, createGzip({ level: 1, ...CHUNK }), () => {});
}

/** One entry at a time. It throws at any damage, so the entries are sure only once it has ended. */
export async function* unpackArchive(source: Readable): AsyncGenerator<Entry> {
  const tar = extract();
  pipeline(source, createGunzip(CHUNK), tar, () => {});
  const hash = createHash('sha256');
  let whole = false;
  for await (const entry of tar) {
    const { name, size = 0 } = entry.header;
    if (whole || size > MOST_ENTRY_BYTES) throw new RangeError(`${name} has no place in a backup.`);
    const content = Buffer.allocUnsafe(size);
    let filled = 0;
    for await (const bytes of entry as AsyncIterable<Buffer>) filled += bytes.copy(content, filled);
    if (name === CHECKSUM) {
      whole = content.toString() === hash.digest('hex');
    } else {
      hash.update(`${name}\0${size}\0`).update(content);
      yield { name, content };
    }
  }
  if (!whole) throw new RangeError('The checksum is missing or wrong.');
}
