import pg from 'pg';
import { afterEach, expect, test, vi } from 'vitest';
import { connectionSettings, databaseUrl, directUrl } from './database-url';

const URL = 'postgresql://user:p%40ss@db.example.org/main';

function set(settings: Record<string, string>): void {
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
}

afterEach(() => vi.unstubAllEnvs());

test.each([
  [{}, '', false],
  [{}, '?sslmode=require&channel_binding=require', {}],
  [{ DATABASE_CA_CERT: 'PEM' }, '?sslmode=require', { ca: 'PEM' }],
  [{ VERCEL: '1' }, '', {}],
  [{ VERCEL: '1', DATABASE_CA_CERT: 'PEM' }, '?pgbouncer=true', { ca: 'PEM' }],
  [{ VERCEL: '1' }, '?sslmode=disable', false],
  [{ VERCEL: '1' }, '?sslmode=no-verify', { rejectUnauthorized: false }],
])('with %o and the options "%s", node-postgres takes TLS to be %o', (settings, options, ssl) => {
  set(settings);
  const client = new pg.Client(connectionSettings(URL + options));
  expect(client.ssl).toEqual(ssl);
  expect([client.user, client.password, client.host]).toEqual(['user', 'p@ss', 'db.example.org']);
});

test.each([
  [{ VERCEL_ENV: 'production' }, 'create a Neon database'],
  [{ VERCEL_ENV: 'preview', DATABASE_URL: URL }, 'This is a preview'],
  [{ VERCEL_ENV: '', DATABASE_URL: URL, DIRECT_URL: URL }, 'This is a preview'],
  [{ VERCEL_ENV: 'preview', HOMEWARD_PREVIEW_DATABASE: 'separate' }, 'This is a preview'],
])('on Vercel with %o there is no database', (settings, message) => {
  set({ VERCEL: '1', ...settings });
  expect(databaseUrl).toThrow(message);
  expect(directUrl).toThrow(message);
});
