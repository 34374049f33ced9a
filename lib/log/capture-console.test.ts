import { afterEach, expect, test, vi } from 'vitest';
import { captureConsole } from './capture-console';

const { error, warn } = console;
afterEach(() => {
  Object.assign(console, { error, warn });
  vi.restoreAllMocks();
});

test('what a library prints becomes a line of JSON, without the values that it quotes', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  captureConsole();
  console.error('⨯ Biscuit', Object.assign(new RangeError('No animal named Biscuit'), { digest: '417' }));
  console.warn('User not found', { email: 'biscuit@example.org' });

  const lines = write.mock.calls.map(([line]) => String(line));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'error', event: 'server.error', error: 'RangeError', digest: '417' },
    { level: 'warn', event: 'server.message', text: 'User not found' },
  ]);
  expect(lines.join()).not.toMatch(/biscuit/i);
});
