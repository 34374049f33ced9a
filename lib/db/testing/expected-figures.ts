import { readFileSync } from 'node:fs';
import { answerJson } from '@/lib/analytics/answer-json';
import { parseQuery } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { requireShelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { realDataPath } from './real-data';

type Rows = readonly Record<string, unknown>[];

/** The folders to import in turn, and the rows that each query must then give. */
export function readExpected(name: string): { imports: string[]; checks: { query: string; rows: Rows }[] } {
  return JSON.parse(readFileSync(realDataPath('expected', name), 'utf8'));
}

/** In any order, to six decimals. */
export function comparableRows(rows: Rows): string[] {
  const rounded = (value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(6)) : value);
  return rows
    .map((row) =>
      JSON.stringify(
        Object.keys(row)
          .sort()
          .map((key) => [key, rounded(row[key])]),
      ),
    )
    .sort();
}

export function answeredRows(snapshot: Snapshot, text: string): string[] {
  const query = parseQuery(new URLSearchParams(text));
  return comparableRows(answerJson(runQuery(snapshot, query), query.measures).rows);
}

/** Asks for another version than the one kept in memory, so that the figures come back from the database. */
export async function storedSnapshot(slug: string): Promise<Snapshot> {
  return loadSnapshot({ ...(await requireShelter(slug)), dataVersion: crypto.randomUUID() });
}
