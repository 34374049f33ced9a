import { expect, it } from 'vitest';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { realDataPath } from '@/lib/db/testing/real-data';
import { staysOf } from '@/lib/domain/testing/records';
import { loadPaths } from '@/lib/files/load-paths';
import { readFiles } from '@/lib/ingest/read-files';
import { OPTIONS } from '@/lib/ingest/testing';
import { listPeriods } from '../period';
import { expectMatricesHold } from '../testing';

it.each([[['austin-archive', 'austin-2025/portal-2026-10-07']], [['sonoma']], [['norfolk']]])(
  'holds for every month and year of %s',
  async (folders) => {
    const inputs = await loadPaths(folders.map((folder) => realDataPath('data', folder)));
    const snapshot = makeSnapshot(staysOf(...(await readFiles(inputs, { ...OPTIONS, now: new Date() }))), 10);
    const [months, years] = (['month', 'year'] as const).map((kind) => {
      const spans = listPeriods(kind, snapshot).map(({ span }) => span);
      return expectMatricesHold(snapshot, spans.toReversed()).length;
    });
    expect(months).toBeGreaterThan(24);
    expect(years).toBeGreaterThan(1);
  },
  120_000,
);
