import { expect, test } from 'vitest';
import { rightsOf, type Role } from './rights';

test.each<[Role | 'owner' | null, boolean, boolean, string]>([
  [null, false, false, ''],
  [null, false, true, ''],
  [null, true, false, 'figures'],
  [null, true, true, 'figures rows'],
  ['viewer', false, false, 'figures rows member'],
  ['admin', false, false, 'figures rows member import admin'],
  ['owner', false, false, 'figures rows member import admin owner'],
])('%s, with figures published %s and rows %s, has: %s', (who, published, rowsPublished, expected) => {
  const can = rightsOf(
    { isOwner: who === 'owner', role: who === 'owner' ? null : who },
    { published, rowsPublished },
  );
  expect(
    Object.entries(can)
      .flatMap(([right, has]) => (has ? right : []))
      .join(' '),
  ).toBe(expected);
});
