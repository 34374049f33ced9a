import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { withConnection } from '../connection';
import { type OpenDatabase, openEmbedded } from './open-embedded';

const folder = fs.mkdtempSync(path.join(tmpdir(), 'homeward-test-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

async function rows(url: string, sql: string): Promise<unknown[]> {
  return withConnection(url, async (client) => (await client.query(sql)).rows);
}

describe('while a server has the folder', () => {
  let server: OpenDatabase;
  beforeAll(async () => {
    // What a first start that was killed leaves behind.
    fs.mkdirSync(path.join(folder, 'database.new'));
    fs.writeFileSync(path.join(folder, 'database.new', 'PG_VERSION'), '19');
    server = await openEmbedded(folder, { role: 'server' });
    await rows(server.url, 'CREATE TABLE kennel (name text)');
  }, 120_000);
  afterAll(() => server.close());

  test('each client gets its own answers when large parameters meet concurrent readers', async () => {
    const pool = new pg.Pool({ connectionString: server.url, max: 6 });
    const asks = Array.from({ length: 60 }, (_, id) => ({ id, size: id % 6 === 0 ? 2_000_000 + id : id }));
    const answers = await Promise.all(
      asks.map(({ id, size }) =>
        pool.query('SELECT $1::int AS id, length($2::text) AS size', [id, 'x'.repeat(size)]),
      ),
    );
    await pool.end();
    expect(answers.map((answer) => answer.rows[0])).toEqual(asks);
  });

  test('a client carries on after an error', () =>
    withConnection(server.url, async (client) => {
      await expect(client.query('SELECT 1 / $1::int', [0])).rejects.toMatchObject({ code: '22012' });
      expect((await client.query('SELECT 6 / $1::int AS n', [2])).rows).toEqual([{ n: 3 }]);
    }));

  test.each(['SELECT 1', 'SELECT 1 / 0'])(
    'a client that drops in a transaction after %s is rolled back, unseen',
    async (last) => {
      const writer = new pg.Client(server.url).on('error', () => {});
      await writer.connect();
      await writer.query(`BEGIN; INSERT INTO kennel VALUES ('unfinished')`);
      const reading = rows(server.url, `SELECT FROM kennel WHERE name = 'unfinished'`);
      await writer.query(last).catch(() => {});
      writer.connection.stream.destroy();
      expect(await reading).toEqual([]);
    },
  );

  test('a commit is synced to disk', async () => {
    const fsync = vi.spyOn(fs, 'fsyncSync');
    syncBuiltinESMExports();
    await rows(server.url, `INSERT INTO kennel VALUES ('synced')`);
    expect(fsync).toHaveBeenCalled();
    fsync.mockRestore();
    syncBuiltinESMExports();
  });

  test.each([1, 200_000])(
    'a disk that fills while %i rows are written loses nothing, and heals',
    async (count) => {
      const before = await rows(server.url, 'SELECT * FROM kennel');
      const write = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
        throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      });
      syncBuiltinESMExports();
      const failure = await withConnection(server.url, (client) =>
        client.query(`INSERT INTO kennel SELECT 'lost' FROM generate_series(1, $1::int)`, [count]),
      ).catch((error: Error) => error.message);
      write.mockRestore();
      syncBuiltinESMExports();
      expect(failure).toMatch(/disk has room|No space left/);
      expect(await rows(server.url, 'SELECT * FROM kennel')).toEqual(before);
    },
  );

  test('a wrong password is refused, and only the owner can read the right one', async () => {
    const url = new URL(server.url);
    url.password = '0'.repeat(url.password.length);
    await expect(rows(url.href, 'SELECT 1')).rejects.toThrow('password authentication failed');
    if (process.platform === 'win32') return;
    for (const name of ['lock', 'database'])
      expect(fs.statSync(path.join(folder, name)).mode & 0o077).toBe(0);
  });

  test('a stranger who sends an endless greeting is dropped', async () => {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1').resume();
    socket.write(Buffer.alloc(20_000, 0x7f));
    await once(socket, 'close');
    expect(socket.bytesRead).toBe(0);
  });

  test('a command goes through the server, and a second server is refused', async () => {
    const command = await openEmbedded(folder, { role: 'command' });
    await command.close();
    expect(command.url).toBe(server.url);
    await expect(openEmbedded(folder, { role: 'server' })).rejects.toMatchObject({
      code: 'data_folder_taken',
    });
    expect(await rows(server.url, 'SELECT 1 AS n')).toEqual([{ n: 1 }]);
  });
});

test('a server waits for a command in another process, and keeps what it committed when it is killed', async () => {
  const script = `
    import { openEmbedded } from './lib/db/embedded/open-embedded';
    import { withConnection } from './lib/db/connection';
    const { url } = await openEmbedded(process.argv[1], { role: 'command' });
    await withConnection(url, async (client) => {
      await client.query("CREATE TABLE cage AS SELECT 'committed' AS name");
      await client.query("BEGIN; INSERT INTO cage VALUES ('unfinished')");
      console.log('ready');
      await new Promise(() => {});
    });`;
  const command = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script, folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(command.stdout, 'data');

  const onWait = vi.fn(() => command.kill('SIGKILL'));
  const server = await openEmbedded(folder, { role: 'server', onWait });
  expect(onWait).toHaveBeenCalledExactlyOnceWith(command.pid);
  expect(await rows(server.url, 'SELECT name FROM cage')).toEqual([{ name: 'committed' }]);
  await server.close();
});

test.each([
  ['PG_VERSION', 'database_version'],
  ['base', 'database_damaged'],
])('a folder with only a foreign %s is refused untouched', async (name, code) => {
  const other = path.join(folder, code, 'database');
  fs.mkdirSync(other, { recursive: true });
  fs.writeFileSync(path.join(other, name), '20\n');
  await expect(openEmbedded(path.dirname(other), { role: 'command' })).rejects.toMatchObject({ code });
  expect(fs.readdirSync(other)).toEqual([name]);
});

test('a file in place of the data folder is explained', async () => {
  const file = path.join(folder, 'notes.txt');
  fs.writeFileSync(file, '');
  await expect(openEmbedded(file, { role: 'command' })).rejects.toMatchObject({
    code: 'data_folder_unusable',
  });
});
