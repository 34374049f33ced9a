import { afterEach, expect, test, vi } from 'vitest';
import { networkOf, UNKNOWN_NETWORK } from './network';

const from = (forwarded: string) => networkOf(new Headers({ 'x-forwarded-for': forwarded }));

afterEach(() => vi.unstubAllEnvs());

test('with no proxy in front, a forwarded address is not believed', () => {
  vi.stubEnv('HOMEWARD_URL', 'http://office-pc:3000');
  expect(from('203.0.113.7')).toBe(UNKNOWN_NETWORK);
});

test('behind HTTPS only the last address counts, and an IPv6 subscriber is one network', () => {
  vi.stubEnv('HOMEWARD_URL', 'https://pets.example');
  expect(from('198.51.100.1, 203.0.113.7')).toBe('203.0.113.7');
  expect(from('::ffff:203.0.113.7')).toBe('203.0.113.7');
  expect(from('2001:db8:1:2::9')).toBe(from('2001:db8:1:ffff::1'));
  expect(from('2001:db8:2::9')).not.toBe(from('2001:db8:1::9'));
  expect([from('nonsense'), networkOf(new Headers())]).toEqual([UNKNOWN_NETWORK, UNKNOWN_NETWORK]);
});
