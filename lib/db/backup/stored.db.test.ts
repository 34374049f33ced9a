import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { DERIVATION } from '@/lib/domain/derivation';
import { disconnect } from '../client';
import { databaseUrl } from '../database-url';
import { openDatabase } from '../open-database';
import { switchToFreshDatabase } from '../testing/databases';
import { figuresAfterUndo, readEverything } from '../testing/everything';
import { storedFiles, storedVersions, unpackFolder } from '../testing/stored';
import { digestTables } from '../testing/table-digests';
import { checkBackup, restore } from './restore';

const folder = mkdtempSync(path.join(tmpdir(), 'homeward-test-'));
beforeAll(switchToFreshDatabase);
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

describe.each(storedVersions())('what was stored at %s', (version) => {
  const files = storedFiles(version);
  const { rows, everything, afterUndo } = JSON.parse(readFileSync(files.recorded, 'utf8'));

  async function expectWhole(added: Record<string, number> = {}): Promise<void> {
    const tables = Object.entries(await digestTables(databaseUrl()));
    const counts = tables.map(([name, table]) => [name, table.rows - (added[name] ?? 0)]);
    expect(Object.fromEntries(counts)).toMatchObject(rows);
    expect(await readEverything()).toMatchObject(everything);
    expect(await figuresAfterUndo()).toMatchObject(afterUndo);
  }

  test('restores whole from its backup', async () => {
    await restore(databaseUrl(), await checkBackup(files.backup), { actor: 'Test', replace: true });
    await expectWhole({ audit_entry: rows.shelter });
  });

  test('opens whole as an embedded database', async () => {
    await unpackFolder(files.database, path.join(folder, version, 'database'));
    await disconnect();
    vi.stubEnv('DATABASE_URL', '');
    vi.stubEnv('HOMEWARD_DATA_DIR', path.join(folder, version));
    const database = await openDatabase({ role: 'command' });
    // Each rebuild is logged.
    const rebuilt = everything.settings.derivation === DERIVATION ? 0 : rows.shelter;
    await expectWhole({ audit_entry: rebuilt }).finally(() => database.close());
  });
});
