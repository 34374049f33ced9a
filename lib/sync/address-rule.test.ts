import { describe, expect, test } from 'vitest';
import { allowedOrigins, checkAddress, connectable } from './address-rule';

// These functions only decide: nothing here resolves a name or opens a socket.

const check =
  (address, allowed: string[] = []) =>
  () =>
    checkAddress(new URL(address), allowed);

describe('an address as written', () => {
  test.each([
    'https://data.example.gov/x',
    'https://data.example.gov:8443/',
    'https://93.184.216.34/',
    'https://[2606:2800:220:1::1]/',
  ])('%s passes', (address) => expect(check(address)).not.toThrow());

  test.each(['http://data.example.gov/', 'ftp://data.example.gov/', 'file:///data.json', 'data:,[]'])(
    '%s is not HTTPS',
    (address) => expect(check(address)).toThrow(/is not an HTTPS address/),
  );

  test.each([
    ...['127.0.0.1', '127.1', '2130706433', '0x7f.0.0.1', '0177.0.0.1', '0.0.0.0', '127.0.0.1.'],
    ...[
      '10.0.0.1',
      '172.31.0.1',
      '192.168.1.1',
      '100.64.0.1',
      '169.254.1.1',
      '198.18.0.1',
      '224.0.0.1',
      '240.0.0.1',
    ],
    ...['[::1]', '[::]', '[fe80::1]', '[fd00::1]', '[fec0::1]', '[ff02::1]', '[2001:db8::1]'],
    ...['[::ffff:10.0.0.1]', '[::10.0.0.1]', '[64:ff9b::10.0.0.1]', '[2002:a00:1::]'],
  ])('%s is not public', (host) => expect(check(`https://${host}/`)).toThrow(/is not a public address/));

  test('one with a password is refused without repeating it', () => {
    expect(check('https://me:hunter2@data.example.gov/')).toThrow(
      /^An address with a user name or password in it is not fetched.$/,
    );
  });
});

describe('a name', () => {
  const url = new URL('https://data.example.gov/');
  const answers = (...addresses) => addresses.map((address) => ({ address }));

  test('is connected to only at its public addresses', () => {
    expect(connectable(url, answers('10.0.0.1', '93.184.216.34', '::1'), [])).toEqual(
      answers('93.184.216.34'),
    );
  });

  test('with none is refused', () => {
    expect(() => connectable(url, answers('127.0.0.1', '::ffff:10.0.0.1', 'fe80::1%eth0'), [])).toThrow(
      /does not lead to a public address/,
    );
  });
});

describe('the owner’s exceptions', () => {
  const allowed = allowedOrigins('http://10.0.0.5:8080/path, https://Portal.internal');

  test('hold for just that scheme, host and port', () => {
    expect(check('http://10.0.0.5:8080/resource/abcd-1234.json', allowed)).not.toThrow();
    for (const other of [
      'http://10.0.0.5/',
      'https://10.0.0.5:8080/',
      'http://portal.internal/',
      'blob:http://10.0.0.5:8080/x',
    ])
      expect(check(other, allowed)).toThrow(/is not fetched/);
    expect(connectable(new URL('https://portal.internal/'), [{ address: '10.0.0.5' }], allowed)).toHaveLength(
      1,
    );
    expect(() =>
      connectable(new URL('https://a.portal.internal/'), [{ address: '10.0.0.5' }], allowed),
    ).toThrow();
  });

  test('must be origins', () => {
    expect(allowedOrigins('')).toEqual([]);
    expect(() => allowedOrigins('localhost:8080')).toThrow(/HOMEWARD_SYNC_ALLOW must list origins/);
  });
});
