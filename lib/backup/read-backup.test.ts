import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type NewEntry, packArchive, textEntry } from './archive';
import { FORMAT, MANIFEST } from './manifest';
import { openBackup } from './read-backup';
import { writeWhole } from './write-whole';

const KNOWN = ['1_init', '2_more'];
const BYTES = randomBytes(3000);
let file: string;
beforeEach(
  () => void (file = path.join(mkdtempSync(path.join(tmpdir(), 'homeward-test-')), 'backup.tar.gz')),
);
afterEach(() => rmSync(path.dirname(file), { recursive: true }));

function write(manifest: object = {}, { overwrite = false, meanwhile = () => {} } = {}): Promise<number> {
  const usual = {
    format: FORMAT,
    homeward: '9.0.0',
    madeAt: '2027-01-02T03:04:05Z',
    tables: {},
    sequences: {},
  };
  async function* entries(): AsyncGenerator<NewEntry> {
    yield textEntry(MANIFEST, JSON.stringify({ ...usual, migrations: ['1_init'], ...manifest }));
    yield { name: 'cage/1.photo.bin', size: 3000, content: [BYTES.subarray(0, 7), BYTES.subarray(7)] };
    meanwhile();
    yield textEntry('cage/1.json', '["(Rex,)"]');
  }
  return writeWhole(file, () => packArchive(entries()), { overwrite });
}

async function read(): Promise<[string, Buffer][]> {
  const entries: [string, Buffer][] = [];
  for await (const { name, content } of (await openBackup(file, KNOWN)).entries())
    entries.push([name, content]);
  return entries;
}

async function expectDamaged(bytes: Uint8Array | string): Promise<void> {
  writeFileSync(file, bytes);
  await expect(openBackup(file, KNOWN)).rejects.toMatchObject({ code: 'backup_damaged' });
}

test('entries come back as written, from a file that only its owner can read', async () => {
  expect(await write()).toBe(statSync(file).size);
  expect(await read()).toEqual([
    ['cage/1.photo.bin', BYTES],
    ['cage/1.json', Buffer.from('["(Rex,)"]')],
  ]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a file cut off or changed anywhere is refused', async () => {
  await write();
  const whole = readFileSync(file);
  // A gzip file's first ten bytes include a time and a system's number, which say nothing of its contents.
  for (let at = whole.length - 1; at >= 10; at -= at > whole.length - 9 ? 1 : 41) {
    await expectDamaged(whole.subarray(0, at));
    await expectDamaged(whole.with(at, whole[at] ^ 0xff));
  }
});

test('so is one that was edited and packed again, and any other file', async () => {
  await write();
  const tar = gunzipSync(readFileSync(file));
  await expectDamaged(gzipSync(Buffer.from(tar.toString('latin1').replace('Rex', 'Max'), 'latin1')));
  await expectDamaged(gzipSync(tar.subarray(0, tar.indexOf('SHA256'))));
  for (const other of ['', 'Animal ID\n1', gzipSync('Animal ID\n1'), gzipSync('')])
    await expectDamaged(other);
});

test.each([{ format: FORMAT + 1, tables: 'elsewhere' }, { migrations: ['1_init', '3_later'] }])(
  "a newer Homeward's is refused: %j",
  async (manifest) => {
    await write(manifest);
    await expect(read()).rejects.toThrow('made by a newer Homeward (9.0.0)');
  },
);

test('a file that is not there, or cannot be made, is named', async () => {
  await expect(read()).rejects.toMatchObject({ code: 'unreadable_file' });
  await expect(writeWhole(path.join(file, 'inside'), async function* () {})).rejects.toMatchObject({
    code: 'unwritable_file',
  });
});

test('another file is replaced only on request, even one that appears meanwhile', async () => {
  const meanwhile = (): void => writeFileSync(file, 'mine');
  await expect(write({}, { meanwhile })).rejects.toMatchObject({ code: 'file_exists' });
  await expect(write()).rejects.toMatchObject({ code: 'file_exists' });
  expect(readFileSync(file, 'utf8')).toBe('mine');
  await write({}, { overwrite: true });
  expect(await read()).toHaveLength(2);
});

test('a failure part-way leaves the earlier backup, and nothing else', async () => {
  await write();
  const meanwhile = (): never => {
    throw new Error('The database has gone.');
  };
  await expect(write({}, { overwrite: true, meanwhile })).rejects.toThrow('has gone');
  expect(readdirSync(path.dirname(file))).toEqual(['backup.tar.gz']);
  expect(await read()).toHaveLength(2);
});
