import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { staysOf } from '@/lib/domain/testing/records';
import { cellRunner } from '@/lib/notebooks/testing';
import { packagePath } from '@/lib/package-root';
import { TABLE_NAMES } from './tables';
import { anyShelterFiles, expectQueryFigures } from './testing';

function parsed(text, { type, numeric }) {
  if (text === null) return null;
  return numeric ? Number(text) : type === 'BOOLEAN' ? text === 'true' : text;
}

/** Gets past the cap on a cell's rows, a page at a time. */
function allRows(run, sql) {
  const all = [];
  for (let more = true; more;) {
    const { columns, rows, capped } = run(`FROM (${sql}) ORDER BY ALL OFFSET ${all.length}`);
    for (const row of rows)
      all.push(Object.fromEntries(columns.map((column, at) => [column.name, parsed(row[at], column)])));
    more = capped;
  }
  return all;
}

test('the same SQL gives the query function’s figures in DuckDB', async () => {
  for (const files of fc.sample(anyShelterFiles, { seed: 5, numRuns: 2 })) {
    const snapshot = makeSnapshot(staysOf(...files), 10);
    const run = await cellRunner(snapshot);
    await expectQueryFigures(async (sql) => allRows(run, sql), snapshot);
  }
});

test('the manual lists every view', () => {
  const manual = readFileSync(packagePath('docs', 'warehouse.md'), 'utf8');
  expect(TABLE_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
