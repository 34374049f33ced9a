import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { configuredOrigin, localPath, requireOwnOrigin } from './origin';

afterEach(() => vi.unstubAllEnvs());

test.each(['127.0.0.1:3000', 'localhost:3000', '192.168.1.20:3000', '[::1]:3000', 'office-pc'])(
  'a change from %s itself needs no setting',
  (host) => {
    expect(requireOwnOrigin(new Headers({ host, origin: `http://${host}` }))).toBe(`http://${host}`);
  },
);

test.each(['http://localhost:4000', 'http://other.example', 'null', ''])(
  'a change from “%s” is refused',
  (origin) => {
    expect(() => requireOwnOrigin(new Headers({ host: 'localhost:3000', origin }))).toThrow('own pages');
  },
);

test('behind HTTPS, the public address is ours and its plain twin is not', () => {
  vi.stubEnv('HOMEWARD_URL', 'https://pets.example/');
  expect(requireOwnOrigin(new Headers({ host: '127.0.0.1:3000', origin: 'https://pets.example' }))).toBe(
    'https://pets.example',
  );
  expect(() =>
    requireOwnOrigin(new Headers({ host: 'pets.example', origin: 'http://pets.example' })),
  ).toThrow('Open https://pets.example');
});

test.each(['pets.example', 'pets.example:3000'])('HOMEWARD_URL=%s is named as the fault', (setting) => {
  vi.stubEnv('HOMEWARD_URL', setting);
  expect(configuredOrigin).toThrow('HOMEWARD_URL');
});

test('a return address keeps its query', () => {
  expect(localPath('/s/paws?animal_type=Dog')).toBe('/s/paws?animal_type=Dog');
});

test('a return address never leaves the site', () => {
  const piece = fc.constantFrom('/', '\\', '.', '..', '\t', '\n', '@', ':', '%2f', 'https:', 'other.example');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(new URL(localPath(`/${pieces.join('')}`), 'https://pets.example').origin).toBe(
        'https://pets.example',
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});
