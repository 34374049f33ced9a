/** The analysis table: stays or days, left-joined with the calendar and the context series. */
import type { Snapshot } from '@/lib/analytics/snapshot';
import { isoDay, type Day } from '@/lib/domain/time';
import type { Series } from '@/lib/series/series';
import type { ColumnData } from '@/lib/warehouse/column-data';
import { boolean, text } from '@/lib/warehouse/table';
import { calendarColumns } from './calendar';
import { integersByDay, textsByDay, type AnalysisColumn } from './column';
import { oneHotColumns } from './one-hot';
import type { TableRequest } from './request';
import { dayRows, stayRows } from './rows';
import { seriesColumn } from './series-column';

export interface AnalysisTable {
  /** Finishes the sentence "One row is". */
  row: string;
  length: number;
  /** How many rows come before the split, where there is one. */
  trainRows?: number;
  columns: AnalysisColumn[];
  /** The rows in order of day, some at a time, each part with a value list for each of `columns`. */
  parts: () => Generator<{ length: number; values: ColumnData[] }>;
}

export interface TableSource {
  shelter: { slug: string; synthetic: boolean };
  snapshot: Snapshot;
  series: readonly Series[];
}

/** Bounds the memory of an export, however many rows and series it has. */
const CELLS_A_PART = 1_000_000;

const SYNTHETIC: AnalysisColumn = {
  name: 'synthetic',
  ...boolean('Always true: these rows are generated, and of no real animal.'),
  known: 'before',
  valuesOf: integersByDay(() => true),
};

function splitColumn(testFrom: Day): AnalysisColumn {
  return {
    name: 'split',
    ...text(`train where day is before ${isoDay(testFrom)}, and test from then on.`),
    known: 'before',
    valuesOf: textsByDay((day) => (day < testFrom ? 'train' : 'test')),
  };
}

export function analysisTable(
  { shelter, snapshot, series }: TableSource,
  request: TableRequest,
): AnalysisTable {
  const { per, scope, oneHot, testFrom } = request;
  const rows = per === 'stay' ? stayRows(shelter.slug, snapshot, scope, testFrom) : dayRows(snapshot, scope);
  const plain = [
    ...rows.columns,
    ...(testFrom === undefined ? [] : [splitColumn(testFrom)]),
    ...calendarColumns(snapshot.fiscalYearStart),
    ...series.map(seriesColumn),
  ];
  const columns = [
    ...plain,
    ...(oneHot ? plain.flatMap(oneHotColumns) : []),
    ...(shelter.synthetic ? [SYNTHETIC] : []),
  ];
  const { length } = rows.days;
  const step = Math.ceil(CELLS_A_PART / columns.length);
  return {
    row: rows.row,
    length,
    trainRows: testFrom === undefined ? undefined : rows.days.findLastIndex((day) => day < testFrom) + 1,
    columns,
    *parts(): ReturnType<AnalysisTable['parts']> {
      for (let start = 0; start < length; start += step) {
        const part = rows.part(start, start + step);
        yield { length: part.days.length, values: columns.map(({ valuesOf }) => valuesOf(part)) };
      }
    },
  };
}
