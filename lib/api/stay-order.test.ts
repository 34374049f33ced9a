import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { anyFile } from '@/lib/domain/testing/arbitraries';
import { staysOf } from '@/lib/domain/testing/records';
import { cursorAt, positionAfter, stayOrder } from './stay-order';

test('every stay has a place of its own, even those that begin in one minute', () => {
  fc.assert(
    fc.property(fc.array(anyFile(), { minLength: 1, maxLength: 4 }), (files) => {
      const snapshot = makeSnapshot(staysOf(...files), 10);
      const order = stayOrder(snapshot);
      expect([...order.toSorted()]).toEqual([...Array(snapshot.stays.length).keys()]);
      for (const position of order.keys())
        expect(positionAfter(snapshot, cursorAt(snapshot, position))).toBe(position + 1);
    }),
    { seed: 1, numRuns: 200 },
  );
});
