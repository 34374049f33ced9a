import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadPaths } from './load-paths';

const root = mkdtempSync(join(tmpdir(), 'homeward-paths-'));
afterAll(() => rmSync(root, { recursive: true }));

test('finds nested files once each, without hidden files or notes', async () => {
  const folder = join(root, 'exports');
  mkdirSync(join(folder, '2024'), { recursive: true });
  for (const name of ['in.csv', '2024/out.csv', '.DS_Store', '~$in.xlsx', 'Thumbs.db', 'README.md']) {
    writeFileSync(join(folder, name), name);
  }
  symlinkSync(folder, join(folder, 'loop'), 'junction');
  const skipped: string[] = [];
  const files = await loadPaths([folder, join(folder, 'in.csv')], ({ name }) => skipped.push(name));
  expect(files.map(({ name, bytes }) => [name, String(bytes)])).toEqual([
    ['exports/2024/out.csv', '2024/out.csv'],
    ['exports/in.csv', 'in.csv'],
  ]);
  expect(skipped).toEqual(['exports/README.md']);
});

test('names a missing path and an empty folder', async () => {
  mkdirSync(join(root, 'empty'));
  await expect(loadPaths([join(root, 'nowhere')])).rejects.toThrow(/no file or folder at .*nowhere/);
  await expect(loadPaths([join(root, 'empty')])).rejects.toThrow(/no files to import in .*empty/);
});
