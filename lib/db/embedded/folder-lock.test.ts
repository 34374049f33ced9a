import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { hostname, tmpdir } from 'node:os';
import path from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { lockFolder } from './folder-lock';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'homeward-test-'));
  return () => rmSync(folder, { recursive: true });
});

async function contend(): ReturnType<typeof lockFolder> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return lockFolder(folder, 'command', (server.address() as AddressInfo).port);
}

async function leaveClaim(host: string): Promise<string> {
  const gone = createServer();
  await once(gone.listen(0, '127.0.0.1'), 'listening');
  const { port } = gone.address() as AddressInfo;
  await once(gone.close(), 'close');
  const file = path.join(folder, 'lock', 'left.json');
  mkdirSync(path.dirname(file));
  writeFileSync(file, JSON.stringify({ role: 'server', pid: process.pid, host, port }));
  return file;
}

test('of many at once, never two get the folder', async () => {
  for (let round = 0; round < 10; round++) {
    const locks = (await Promise.all(Array.from({ length: 4 }, contend))).filter((found) => 'lock' in found);
    expect(locks.length).toBeLessThan(2);
    await locks[0]?.lock.release();
  }
  expect(await contend()).toHaveProperty('lock');
  expect(await contend()).toMatchObject({ holder: { pid: process.pid }, remote: false });
});

test('a claim from before a restart is dead, even if its process number is in use again', async () => {
  await leaveClaim(hostname());
  expect(await contend()).toHaveProperty('lock');
});

test("another computer's claim holds for as long as it is touched", async () => {
  const file = await leaveClaim('front-desk');
  expect(await contend()).toMatchObject({ holder: { host: 'front-desk' }, remote: true });
  utimesSync(file, new Date(0), new Date(0));
  expect(await contend()).toHaveProperty('lock');
});
