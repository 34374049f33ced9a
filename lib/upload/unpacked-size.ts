/** The browser's early word on an upload that the server would refuse once it had unpacked it. */
import { unzipSync } from 'fflate';
import { Problem } from '@/lib/domain/problem';
import { formatBytes } from '@/lib/format/numbers';

const [GZIP, ZIP] = [0x8b1f, 0x4b50];

async function numbersAt(file: Blob, start: number, end?: number): Promise<DataView> {
  return new DataView(await file.slice(start, end).arrayBuffer());
}

/** As the file declares it. A damaged archive is left for the server to explain. */
async function unpackedSize(file: Blob): Promise<number> {
  if (file.size < 4) return file.size;
  const format = (await numbersAt(file, 0, 2)).getUint16(0, true);
  if (format === GZIP) return (await numbersAt(file, -4)).getUint32(0, true);
  if (format !== ZIP) return file.size;
  let size = 0;
  try {
    unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter({ originalSize }): boolean {
        size += originalSize;
        return false;
      },
    });
    return size;
  } catch {
    return file.size;
  }
}

export async function checkUnpackedSize(files: readonly Blob[], maxBytes: number): Promise<void> {
  let total = 0;
  for (const file of files) total += await unpackedSize(file);
  if (total <= maxBytes) return;
  throw new Problem(
    'upload_too_large',
    `By their own account these files unpack to ${formatBytes(total)}, and an upload takes up to ${formatBytes(maxBytes)}. ` +
      'Send them in several uploads, or load them with the command "homeward import".',
    413,
  );
}
