import { createGunzip, crc32 } from 'node:zlib';
import { unzipSync } from 'fflate';
import { Problem } from '@/lib/domain/problem';
import { LIMITS, pastLimit, tooManyBytes, tooManyFiles } from '../limits';

/** How much more one import may unpack. */
export class Allowance {
  private bytes = 0;
  private files = 0;

  constructor(
    /** The size of its files as they were given. */
    private readonly givenBytes: number = Infinity,
    /** What this server has the memory for. */
    private readonly uploadBytes: number = Infinity,
  ) {}

  check(name: string, bytes: number): void {
    const total = this.bytes + bytes;
    if (total > LIMITS.unpackedBytes) {
      throw tooManyBytes(name, LIMITS.unpackedBytes, 'for all the files of an import, unpacked');
    }
    if (total > this.uploadBytes) {
      const remedy = 'Send them in several uploads, or load them with the command "homeward import".';
      throw tooManyBytes(name, this.uploadBytes, 'for all the files of an upload, unpacked', remedy);
    }
    if (total > Math.max(LIMITS.plainlySmallBytes, this.givenBytes * LIMITS.unpackRatio)) {
      const remedy = 'No export packs so tightly. If it is one, unpack it first.';
      throw pastLimit(name, `${LIMITS.unpackRatio} times its own size when unpacked`, remedy);
    }
  }

  spend(name: string, bytes: number): void {
    this.check(name, bytes);
    this.bytes += bytes;
  }

  addFile(name: string): void {
    if (++this.files > LIMITS.files) throw tooManyFiles(name);
  }
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function damaged(name: string): Problem {
  return new Problem(
    'damaged_archive',
    `${name} cannot be unpacked: it is cut off, damaged or locked with a password. Download or save it again.`,
  );
}

async function* gunzipped(name: string, bytes: Uint8Array): AsyncGenerator<Buffer> {
  try {
    yield* createGunzip({ chunkSize: 1 << 20 }).end(bytes);
  } catch {
    throw damaged(name);
  }
}

/** Up to this size a file is kept as it is unpacked. A larger one is measured first, in constant memory. */
const KEPT_UNMEASURED = 64 << 20;

export async function gunzip(name: string, bytes: Uint8Array, allowance: Allowance): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of gunzipped(name, bytes)) {
    allowance.check(name, (size += piece.length));
    if (size <= KEPT_UNMEASURED) pieces.push(piece);
  }
  if (size <= KEPT_UNMEASURED) return Buffer.concat(pieces);
  const whole = Buffer.allocUnsafe(size);
  let filled = 0;
  for await (const piece of gunzipped(name, bytes)) filled += piece.copy(whole, filled);
  return whole;
}

export interface ZipEntry {
  path: string;
  /** Unpacked, as the archive declares it. fflate never writes more than that. */
  size: number;
}

export function listZip(name: string, bytes: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  try {
    unzipSync(bytes, {
      filter: (entry) => {
        if (entries.push({ path: entry.name, size: entry.originalSize }) > 0xffff) throw new RangeError();
        return false;
      },
    });
  } catch {
    throw damaged(name);
  }
  return entries.filter(({ path }) => !path.endsWith('/'));
}

export function unzip(name: string, bytes: Uint8Array, wanted: readonly ZipEntry[]): [string, Uint8Array][] {
  const paths = new Set(wanted.map(({ path }) => path));
  let files: [string, Uint8Array][];
  try {
    files = Object.entries(unzipSync(bytes, { filter: (entry) => paths.has(entry.name) }));
  } catch {
    throw damaged(name);
  }
  // fflate neither checks nor shows an entry's checksum, but a sound entry's stands in the archive's directory.
  for (const [, content] of files) {
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32(content));
    if (asBuffer(bytes).lastIndexOf(checksum) < 0) throw damaged(name);
  }
  return files;
}
