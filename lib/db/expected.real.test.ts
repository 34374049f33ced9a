import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { answerJson } from '@/lib/analytics/answer-json';
import { parseQuery } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { loadPaths } from '@/lib/files/load-paths';
import { readFiles } from '@/lib/ingest/read-files';
import { commitImport, planImport } from './imports/import';
import { createShelter, requireShelter } from './shelters';
import { loadSnapshot } from './snapshots';
import { realDataPath } from './testing/real-data';
import { uniqueSlug } from './testing/unique-slug';

const toSixDecimals = (rows) =>
  rows
    .map((row) =>
      JSON.stringify(
        Object.keys(row)
          .sort()
          .map((key) => [key, typeof row[key] === 'number' ? Number(row[key].toFixed(6)) : row[key]]),
      ),
    )
    .sort();

describe.each(readdirSync(realDataPath('expected')))('%s', (name) => {
  const { imports, checks } = JSON.parse(readFileSync(realDataPath('expected', name), 'utf8'));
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
    // Another version than the one kept in memory, so that the figures come back from the database.
    snapshot = await loadSnapshot({ ...(await requireShelter(slug)), dataVersion: 'as stored' });
  }, 300_000);

  test.each(checks.map(({ query, rows }) => [query, rows]))('%s', (text, rows) => {
    const query = parseQuery(new URLSearchParams(text));
    expect(toSixDecimals(answerJson(runQuery(snapshot, query), query.measures).rows)).toEqual(
      toSixDecimals(rows),
    );
  });
});
