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

test('a file that unpacks to a thousand times its size is refused', async () => {
  const bytes = Buffer.concat(Array(100).fill(MEGABYTE));
  await expect(gunzip('big.gz', bytes, new Allowance(bytes.length))).rejects.toThrow(
    '200 times its own size',
  );
});

test("a server's own lower limit points to the command", async () => {
  const allowance = new Allowance(MEGABYTE.length, 1 << 20);
  expect(await gunzip('fits.gz', MEGABYTE, allowance)).toHaveLength(1 << 20);
  allowance.spend('earlier.csv', 1);
  await expect(gunzip('big.gz', MEGABYTE, allowance)).rejects.toThrow(/1 MB.*"homeward import"/);
});
