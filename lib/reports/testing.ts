import { expect } from 'vitest';
import { runQuery } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { DaySpan } from '@/lib/domain/time';
import { COLUMN_LABELS, SPECIES, TOTAL_COLUMN } from './matrix/layout';
import { countMatrix, type Matrix } from './matrix/matrix';

function expectAsQueried(snapshot: Snapshot, span: DaySpan, matrix: Matrix): void {
  const measures = ['in_care', 'intakes', 'outcomes'] as const;
  const [{ figures }] = runQuery(snapshot, { measures, filters: { animal_type: SPECIES }, ...span });
  expect(matrix.ending?.[TOTAL_COLUMN] ?? null).toBe(figures.in_care.value);
  for (const kind of ['intakes', 'outcomes'] as const) {
    const [live, dead] = [matrix[kind], matrix[`dead_${kind}`]];
    expect(live && dead && live[TOTAL_COLUMN] + dead[TOTAL_COLUMN]).toBe(figures[kind].value);
  }
}

/** Checks a run of periods that follow one another, and gives the matrices that could be balanced. */
export function expectMatricesHold(snapshot: Snapshot, spans: readonly DaySpan[]): Matrix[] {
  const matrices = spans.map((span) => countMatrix(snapshot, span));
  return matrices.filter((matrix, at) => {
    expectAsQueried(snapshot, spans[at], matrix);
    if (at > 0) expect(matrix.beginning).toEqual(matrices[at - 1].ending);
    const { beginning, intakes, outcomes, no_outcome, no_intake, grew_up, other_source, ending } = matrix;
    if (!beginning || !ending) return false;
    const added = [beginning, intakes, no_outcome, no_intake, grew_up, other_source];
    const sums = COLUMN_LABELS.map((_, column) =>
      added.reduce((sum, line) => sum + (line?.[column] ?? NaN), 0 - (outcomes?.[column] ?? NaN)),
    );
    expect(sums).toEqual(ending);
    expect(grew_up?.[TOTAL_COLUMN]).toBe(0);
    return true;
  });
}
