import { z } from 'zod';
import { answerJson, type AnswerJson } from '@/lib/analytics/answer-json';
import type { Query } from '@/lib/analytics/query';
import { parseQuery } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { Sheet } from '@/lib/export/sheet';
import { csvAnswer } from './csv-answer';
import { formatParameter, switchParameter, takeParameters, wantsCsv } from './parameters';

export const queryOptions = z.object({
  format: formatParameter,
  notes: switchParameter('Adds a last column to CSV, which names the figures that are partial or unknown.'),
});

export interface QueryAnswer extends AnswerJson {
  /** Only on the sample's. */
  synthetic?: true;
}

/** The answer as the API and `homeward query --json` give it. */
export function queryJson(query: Query, shelter: Sheet['source'], snapshot: Snapshot): QueryAnswer {
  const answer = answerJson(runQuery(snapshot, query), query.measures);
  return shelter.synthetic ? { ...answer, synthetic: true } : answer;
}

function queryColumns({ by = [], measures }: Query): string[] {
  return [...by, ...measures];
}

function withNotes({ rows, notes }: AnswerJson): AnswerJson['rows'] {
  const ofRow = rows.map((): string[] => []);
  for (const { row, measure, code } of notes) ofRow[row].push(`${measure}: ${code}`);
  return rows.map((row, at) => ({ ...row, notes: ofRow[at].join('; ') }));
}

export function answerQuery(
  request: Request,
  shelter: Sheet['source'],
  snapshot: Snapshot,
): Response | QueryAnswer {
  const [{ format, notes }, rest] = takeParameters(request, queryOptions);
  const query = parseQuery(rest);
  const answer = queryJson(query, shelter, snapshot);
  if (!wantsCsv(request, format)) return answer;
  return notes === 'true'
    ? csvAnswer(shelter, 'figures', [...queryColumns(query), 'notes'], withNotes(answer))
    : csvAnswer(shelter, 'figures', queryColumns(query), answer.rows);
}
