import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { whenChanged } from './when-changed.js';

test('a step runs again only after a change, a lost output or a failure', async () => {
  const base = mkdtempSync(path.join(tmpdir(), 'homeward-test-'));
  onTestFinished(() => rmSync(base, { recursive: true }));
  mkdirSync(path.join(base, 'lib'));
  const write = (name: string, text: string) => writeFileSync(path.join(base, name), text);
  const make = vi.fn(async () => write('out', ''));
  const step = () => whenChanged({ name: 'step', sources: ['lib'], output: 'out', base }, make);

  write('lib/a.ts', 'one');
  await Promise.all([step(), step()]);
  write('lib/a.ts', 'one');
  write('lib/a.test.ts', 'no source');
  await step();
  expect(make).toHaveBeenCalledTimes(1);

  rmSync(path.join(base, 'out'));
  await step();
  expect(make).toHaveBeenCalledTimes(2);

  write('lib/a.ts', 'two');
  make.mockRejectedValueOnce(new Error('failed halfway'));
  await expect(step()).rejects.toThrow('failed halfway');
  write('lib/a.ts', 'one');
  await step();
  expect(make).toHaveBeenCalledTimes(4);
});
