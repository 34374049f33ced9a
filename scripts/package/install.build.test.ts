import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '@/lib/package-root';
import { npm } from '../deploy/testing/npm';
import { runSandboxed, type Sandbox, startSandboxed } from '../deploy/testing/sandbox';

// Stays of 10 and 4 nights, and one still open.
const STAYS = `Animal ID,Intake Date,Intake Type,Outcome Date,Outcome Type,Species
P1,2024-01-02,Stray,2024-01-12,Adoption,Dog
P2,2024-01-05,Stray,2024-01-09,Transfer,Cat
P3,2024-01-20,Stray,,,Cat
`;
const QUERY = 'measure=intakes,adoptions,avg_days';
const ROWS = [{ intakes: 3, adoptions: 1, avg_days: 7 }];

const scratch = mkdtempSync(path.join(tmpdir(), 'homeward-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

let packed: { filename: string; size: number; files: { path: string }[] };
beforeAll(async () => {
  [packed] = JSON.parse(await npm(packagePath(), 'pack', '--json', '--pack-destination', scratch));
});

test('the tarball is small, and holds no source, setting, stored data or code for one system', () => {
  const unwanted = /\.(tsx?|node|map)$|(^|\/)(\.env|\.homeward|\.git\/)|used-by-/;
  expect(packed.files.map((file) => file.path).filter((name) => unwanted.test(name))).toEqual([]);
  expect(packed.size).toBeLessThan(25_000_000);
});

describe.each([
  ['tarball', () => path.join(scratch, packed.filename)],
  ['git-url', () => `git+${pathToFileURL(packagePath())}`],
])('installed from its %s', (name, source) => {
  const [installed, work] = ['installed', 'work'].map((folder) => path.join(scratch, name, folder));
  const program = path.join(installed, 'node_modules/.bin/homeward');
  // It can write only to its working folder, and can't see the checkout.
  const sandbox: Sandbox = { cwd: work, allow: ['--bind', work, work, '--tmpfs', packagePath()] };
  const homeward = async (...args: string[]) => (await runSandboxed([program, ...args], sandbox)).stdout;
  const query = async () => JSON.parse(await homeward('query', QUERY, '--shelter', 'town', '--json')).rows;

  beforeAll(async () => {
    for (const folder of [installed, work]) mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(installed, 'package.json'), '{}');
    await npm(installed, 'install', source());
  });

  test('it imports and answers in an empty folder', async () => {
    const file = path.join(scratch, 'stays.csv');
    writeFileSync(file, STAYS);
    expect(await homeward('import', file, '--shelter', 'town', '--publish')).toContain('(homeward start)');
    expect(await query()).toEqual(ROWS);
    expect(readdirSync(work)).toEqual(['.homeward']);
  });

  test('it serves, says what is taken, logs JSON and stops on a signal', async () => {
    const server = await startSandboxed([program, 'start', '--port', '0'], sandbox);
    try {
      const [, url, port] = await server.prints(/running at (\S+:(\d+))/);
      const api = await fetch(`${url}/api/v1/shelters/town/query?${QUERY}`);
      expect((await api.json()).rows).toEqual(ROWS);
      expect(await query()).toEqual(ROWS);

      const page = await (await fetch(url + '/s/sample')).text();
      expect(page).toContain('Sample Shelter (synthetic)');
      const assets = new Set(page.match(/\/_next\/static\/[^"\\]+/g));
      expect(assets.size).toBeGreaterThan(3);
      for (const asset of [...assets, '/sql-engine.json'])
        expect((await fetch(url + asset)).ok, asset).toBe(true);

      await expect(homeward('start', '--port', port)).rejects.toThrow(`homeward start --port ${+port + 1}`);
      await expect(homeward('start', '--port', '0')).rejects.toThrow('set HOMEWARD_DATA_DIR');
    } finally {
      expect(await server.stop()).toBe(0);
    }
    const lines = server.printed.stderr.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line).event)).toEqual(['server.ready', 'server.stopping']);
  });

  test('the data outlasts the package', async () => {
    await npm(installed, 'uninstall', 'homeward');
    await npm(installed, 'install', path.join(scratch, packed.filename));
    expect(await query()).toEqual(ROWS);
  });
});
