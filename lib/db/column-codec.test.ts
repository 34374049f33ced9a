import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE, tableFromRows } from '@/lib/domain/columns';
import { decodeTable, encodeTable } from './column-codec';

const SHAPE = { numbers: ['n'], texts: ['t'] };

test('a table and its notes come back as they were', async () => {
  const anyRow = fc.record({
    n: fc.oneof(fc.integer(), fc.constantFrom(NONE, 2 ** 31 - 1)),
    t: fc.string({ unit: 'grapheme' }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(anyRow), fc.array(fc.string()), async (rows, remark) => {
      const table = tableFromRows(SHAPE, rows);
      const read = await decodeTable(SHAPE, await encodeTable(table, { remark }));
      expect(read.table).toEqual(table);
      expect([read.note('remark'), read.note('other')]).toEqual([remark, null]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([0, 127, 128, 32_767, 32_768, -32_769, 2 ** 24])(
  'a column that steps by %i comes back',
  async (n) => {
    const table = tableFromRows(SHAPE, [{ n: 1 }, { n: 1 + n }, { n: 2 + n }]);
    expect((await decodeTable(SHAPE, await encodeTable(table))).table).toEqual(table);
  },
);

test('a text that would come back as two is not stored', async () => {
  await expect(encodeTable(tableFromRows(SHAPE, [{ t: 'a\0b' }]))).rejects.toThrow('NUL');
});
