import { DIMENSIONS, valueLabel } from '@/lib/analytics/dimensions';
import { NONE, textAt } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import type { Stays } from '@/lib/domain/stays';
import type { Sheet, SheetColumn, SheetValue } from '@/lib/export/sheet';
import { formatDay } from '@/lib/format/dates';
import { formatCount } from '@/lib/format/numbers';
import { listScope, listTitle, narrowings } from './list-words';
import type { StayList } from './stay-list';

/** A workbook is built whole in memory. CSV is streamed, and has no limit. */
export const MOST_STAYS_IN_XLSX = 25_000;

type Column = SheetColumn & { read: (row: number) => SheetValue };

function known(value: number): number | null {
  return value === NONE ? null : value;
}

function columnsOf({ snapshot, day, daysOf }: StayList): Column[] {
  const { numbers, texts } = snapshot.stays;
  const described = (name: Exclude<keyof Stays['texts'], 'animalId' | 'name'>): Column => {
    const words = texts[name].values.map((value) => (value ? valueLabel(name, value) : null));
    return { label: DIMENSIONS[name].label, read: (row) => words[texts[name].codes[row]] };
  };
  return [
    { label: 'Animal ID', read: (row) => textAt(texts.animalId, row) },
    { label: 'Name', read: (row) => textAt(texts.name, row) || null },
    ...(['animal_type', 'breed', 'color', 'sex', 'neutered', 'age_group', 'condition'] as const).map(
      described,
    ),
    { label: 'Came in', format: 'minute', read: (row) => known(numbers.intakeAt[row]) },
    ...(['intake', 'intake_label'] as const).map(described),
    { label: 'Left', format: 'minute', read: (row) => known(numbers.outcomeAt[row]) },
    ...(['outcome', 'outcome_label', 'outcome_subtype', 'status'] as const).map(described),
    {
      label: day === null ? 'Days (so far, if still in care)' : `Days in care on ${formatDay(day)}`,
      format: 'count',
      read: (row) => known(daysOf(row)),
    },
    described('source'),
  ];
}

function* valuesOf(rows: Int32Array, columns: Column[]): Generator<SheetValue[]> {
  for (const row of rows) yield columns.map(({ read }) => read(row));
}

/** The whole list, in its order. Rows are made as they are written. */
export function listSheet(list: StayList, source: Sheet['source'], format: 'csv' | 'xlsx'): Sheet {
  const { count, unknown } = list;
  if (unknown) throw new Problem('not_answerable', unknown, 422);
  if (format === 'xlsx' && count > MOST_STAYS_IN_XLSX) {
    const limit = `An Excel download holds at most ${formatCount(MOST_STAYS_IN_XLSX)} stays`;
    throw new Problem(
      'too_large',
      `${limit}, and this list has ${formatCount(count)}. Download it as CSV, or narrow it.`,
      422,
    );
  }
  const columns = columnsOf(list);
  const notes = [listScope(list), ...narrowings(list).map(({ label }) => label)];
  return { title: listTitle(list), notes, source, columns, rows: valuesOf(list.rows(), columns) };
}
