// Adds a folder to data/stored: a small embedded database and a backup as this version writes them.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { backUp } from '@/lib/db/backup/back-up';
import { readMigrations } from '@/lib/db/migration-files';
import { openDatabase } from '@/lib/db/open-database';
import { figuresAfterUndo, readEverything, storeEverything } from '@/lib/db/testing/everything';
import { packFolder, storedFiles } from '@/lib/db/testing/stored';
import { digestTables } from '@/lib/db/testing/table-digests';

const name = readMigrations().at(-1)?.name ?? '';
const files = storedFiles(name);
// It fails if the folder exists: what an earlier version wrote is never made again.
mkdirSync(path.dirname(files.backup));

const folder = mkdtempSync(path.join(tmpdir(), 'homeward-stored-'));
async function withEmbedded<T>(work: (url: string) => Promise<T>): Promise<T> {
  Object.assign(process.env, { DATABASE_URL: '', DIRECT_URL: '', HOMEWARD_DATA_DIR: folder });
  const database = await openDatabase({ role: 'command' });
  return work(database.url).finally(() => database.close());
}

const recorded = await withEmbedded(async (url) => {
  await storeEverything();
  await backUp(url, files.backup);
  const rows = Object.entries(await digestTables(url)).map(([table, { rows }]) => [table, rows]);
  return { rows: Object.fromEntries(rows), everything: await readEverything() };
});
await packFolder(path.join(folder, 'database'), files.database);
const afterUndo = await withEmbedded(figuresAfterUndo);
writeFileSync(files.recorded, `${JSON.stringify({ ...recorded, afterUndo })}\n`);
rmSync(folder, { recursive: true });
console.log(`Wrote ${path.dirname(files.backup)}`);
