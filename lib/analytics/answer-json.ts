import { byName } from '@/lib/domain/columns';
import { UNKNOWN_REASONS, type Answer, type UnknownReason } from './answer';
import type { MeasureName } from './measures';
import type { Value } from './query';

/** What a figure's number alone doesn't say. `row` is a position in `rows`. */
export interface Note {
  row: number;
  measure: MeasureName;
  code: UnknownReason | 'partial';
  message: string;
}

/** The answer as the API and `homeward query --json` give it. */
export interface AnswerJson {
  rows: Record<string, Value>[];
  notes: Note[];
}

const PARTIAL = 'The files or the chosen dates cover only part of this period.';

export function answerJson(answer: Answer, measures: readonly MeasureName[]): AnswerJson {
  return {
    rows: answer.map(({ keys, figures }) => ({
      ...keys,
      ...byName(measures, (name) => figures[name].value),
    })),
    notes: answer.flatMap(({ figures }, row) =>
      measures.flatMap((measure): Note[] => {
        const { unknown, partial } = figures[measure];
        if (unknown) return [{ row, measure, code: unknown, message: UNKNOWN_REASONS[unknown] }];
        return partial ? [{ row, measure, code: 'partial', message: PARTIAL }] : [];
      }),
    ),
  };
}
