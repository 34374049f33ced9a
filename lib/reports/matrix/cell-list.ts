import type { Snapshot } from '@/lib/analytics/snapshot';
import { NONE, rowAt } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import type { Stay } from '@/lib/domain/stays';
import { dayOf, type DaySpan } from '@/lib/domain/time';
import { formatDay } from '@/lib/format/dates';
import { lowerFirst } from '@/lib/format/words';
import { readChoice } from '@/lib/views/context';
import { COLUMN_LABELS, fullLabel, LINE_NAMES, LINES, type LineName } from './layout';
import { staysInCell } from './matrix';

export const PAGE_SIZE = 50;

export interface ListedStay extends Pick<Stay, 'animalId' | 'name' | 'source'> {
  born: string;
  intake: string;
  outcome: string;
  amount: number;
}

/** One page of the stays behind one figure of the matrix. */
export interface CellList {
  line: LineName;
  column: string;
  title: string;
  /** Its stays add or take away, so the figure is not their number. */
  signed: boolean;
  page: number;
  total: number;
  stays: ListedStay[];
}

function recordWords(minute: number, label: string): string {
  return minute === NONE ? 'None on file' : [formatDay(dayOf(minute)), label].filter(Boolean).join(', ');
}

export function listCell(snapshot: Snapshot, span: DaySpan, params: URLSearchParams): CellList {
  const line = readChoice(
    params,
    'line',
    'Line',
    LINE_NAMES.map((name) => [name, name] as const),
  ).value;
  const column = readChoice(
    params,
    'column',
    'Column',
    COLUMN_LABELS.map((label, at) => [`${at}`, label] as const),
  ).value;
  const asked = params.get('page') ?? '1';
  if (!/^[1-9]\d*$/.test(asked))
    throw new Problem('invalid_query', `"${asked}" is not a page. Use a number from 1.`);
  const all = staysInCell(snapshot, span, line, Number(column));
  const page = Math.min(Number(asked), Math.max(1, Math.ceil(all.length / PAGE_SIZE)));
  return {
    line,
    column,
    page,
    title: `${fullLabel(line)}: ${lowerFirst(COLUMN_LABELS[Number(column)])}`,
    signed: LINES[line].section === 'differences',
    total: all.length,
    stays: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ row, amount }) => {
      const { animalId, name, source, birthDay, ...stay } = rowAt(snapshot.stays, row);
      return {
        animalId,
        name,
        source,
        amount,
        born: birthDay === NONE ? 'Unknown' : formatDay(birthDay),
        intake: recordWords(stay.intakeAt, stay.intake ? stay.intake_label : 'named by the outcome'),
        outcome: recordWords(stay.outcomeAt, stay.outcome_label),
      };
    }),
  };
}
