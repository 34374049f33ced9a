import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { loadPaths } from '@/lib/files/load-paths';
import { readFiles } from '@/lib/ingest/read-files';
import { commitImport, planImport } from './imports/import';
import { createShelter, requireShelter } from './shelters';
import { answeredRows, comparableRows, readExpected, storedSnapshot } from './testing/expected-figures';
import { realDataPath } from './testing/real-data';
import { uniqueSlug } from './testing/unique-slug';

describe.each(readdirSync(realDataPath('expected')))('%s', (name) => {
  const { imports, checks } = readExpected(name);
  let snapshot;

  beforeAll(async () => {
    const { slug } = await createShelter({ slug: uniqueSlug() });
    for (const folder of imports) {
      const files = await readFiles(await loadPaths([realDataPath(folder)]), {
        ...DEFAULT_SETTINGS,
        now: new Date(),
      });
      const plan = await planImport(await requireShelter(slug), { files });
      const given = files.reduce((sum, { records }) => sum + records.length, 0);
      expect(Object.values(plan.report.records).reduce((sum, count) => sum + count)).toBe(given);
      await commitImport(plan, { actor: 'test', origin: 'cli' });
    }
    snapshot = await storedSnapshot(slug);
  }, 300_000);

  test.each(checks.map(({ query, rows }) => [query, rows]))('%s', (text, rows) => {
    expect(answeredRows(snapshot, text)).toEqual(comparableRows(rows));
  });
});
