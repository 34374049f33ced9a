import { expect, test } from 'vitest';
import { intake, recordFile, staysOf } from '@/lib/domain/testing/records';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { viewContext } from './context';

test('a page takes filters of up to 2,000 characters', () => {
  const snapshot = makeSnapshot(staysOf(recordFile([intake('A', '2021-01-01')])), 10);
  const open = (length) =>
    viewContext(snapshot, 'live_release_rate', new URLSearchParams('breed='.padEnd(length, 'x')));
  expect(open(2000).scope.filters.breed).toHaveLength(1);
  expect(() => open(2001)).toThrow('too long for a page');
});
