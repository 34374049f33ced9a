/** Checks of the explorer that hold for any shelter. */
import { expect } from 'vitest';
import { DIMENSION_NAMES } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES, MEASURES } from '@/lib/analytics/measures';
import { runQuery } from '@/lib/analytics/run-query';
import { makeSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { staysOf } from '@/lib/domain/testing/records';
import { loadPaths } from '@/lib/files/load-paths';
import { readFiles } from '@/lib/ingest/read-files';
import { OPTIONS } from '@/lib/ingest/testing';
import type { Series } from '@/lib/series/series';
import { viewContext, type ViewContext } from '@/lib/views/context';
import { explore, type Exploration } from './explore';
import { readQuestion } from './question';
import { addsUp } from './traits';

export async function snapshotOfFiles(paths: string[]): Promise<Snapshot> {
  const files = await readFiles(await loadPaths(paths), { ...OPTIONS, now: new Date() });
  return makeSnapshot(staysOf(...files), DEFAULT_SETTINGS.fiscalYearStart);
}

export function pageOf(snapshot: Snapshot, search: string): ViewContext {
  return viewContext(snapshot, DEFAULT_SETTINGS.headlineRate, new URLSearchParams(search));
}

export function ask(snapshot: Snapshot, search: string, series: Series[] = []): Exploration {
  const context = pageOf(snapshot, search);
  return explore(context, readQuestion(context.params), series);
}

/** Asks for every measure by every dimension, checks each answer, and gives the pairs that have none by their reason. */
export function unansweredPairs(snapshot: Snapshot): Record<string, string[]> {
  const unanswered: Record<string, string[]> = {};
  for (const measure of MEASURE_NAMES) {
    const whole = runQuery(snapshot, { measures: [measure] })[0].figures[measure].value;
    for (const dimension of DIMENSION_NAMES) {
      const pair = `${measure} by ${dimension}`;
      const { view, kind } = ask(snapshot, `measure=${measure}&by=${dimension}`);
      expect(`${view.question} ${view.answer}`, pair).not.toMatch(/NaN|undefined|Infinity|null|—/);
      if (view.missing) {
        (unanswered[view.answer] ??= []).push(pair);
        continue;
      }
      const cells = view.data.rows.filter(({ total }) => !total).map((row) => row.cells[0]);
      expect(
        cells.filter(({ value, unknown }) => !Number.isFinite(value) && !unknown),
        pair,
      ).toEqual([]);
      if (MEASURES[measure].format !== 'count') expect(['bars', 'line'], pair).toContain(kind);
      if (addsUp(measure, dimension))
        expect(
          cells.reduce((sum, { value }) => sum + (value ?? 0), 0),
          pair,
        ).toBe(whole);
    }
  }
  return unanswered;
}
