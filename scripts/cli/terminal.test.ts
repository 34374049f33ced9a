import { expect, test, vi } from 'vitest';
import { harmless, printJson } from './terminal';

test('a name cannot command the terminal or break its line', () => {
  expect(harmless('Zoë\u001b[2J\r\nRex\u009b\u202e')).toBe('Zoë\ufffd[2J  Rex\ufffd\ufffd');
});

test('JSON keeps its value with such characters escaped', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValueOnce(true);
  printJson({ name: 'a\u009b\n' });
  expect(write).toHaveBeenCalledWith('{"name":"a\\u009b\\n"}\n');
  write.mockRestore();
});
