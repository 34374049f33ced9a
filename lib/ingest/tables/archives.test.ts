import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits';
import { Allowance, gunzip } from './archives';

const MEGABYTE = gzipSync(Buffer.alloc(1 << 20, 'x'));

test('unpacking stops at the limit, before the damaged end is reached', async () => {
  const allowance = new Allowance();
  allowance.spend('earlier.csv', LIMITS.unpackedBytes - (2 << 20));
  const bytes = Buffer.concat(Array(50).fill(MEGABYTE)).subarray(0, -9);
  await expect(gunzip('big.gz', bytes, allowance)).rejects.toMatchObject({ code: 'too_large' });
});

test('a file too large to keep while it is measured comes out whole', async () => {
  const bytes = await gunzip(
    'big.gz',
    Buffer.concat([...Array(65).fill(MEGABYTE), gzipSync('end')]),
    new Allowance(),
  );
  expect([bytes.length, Buffer.from(bytes.subarray(-4)).toString()]).toEqual([(65 << 20) + 3, 'xend']);
});
