import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checkUnpackedSize } from './unpacked-size';

test('plain, gzipped and zipped files count as they are unpacked', async () => {
  const bytes = (length) => new Uint8Array(length).fill(97);
  const contents = [bytes(100), gzipSync(bytes(2000)), zipSync({ a: bytes(30_000), b: bytes(400_000) })];
  const files = contents.map((content) => new Blob([content]));
  await expect(checkUnpackedSize(files, 432_100)).resolves.toBeUndefined();
  await expect(checkUnpackedSize(files, 432_099)).rejects.toMatchObject({ code: 'upload_too_large' });
});
