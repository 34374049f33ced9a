/** The columns that tell a long table's series apart. */
import type { Row } from '@/lib/ingest/tables/raw-table';
import { isCodeHeader, isLabelHeader, isSubjectHeader, isUnitHeader } from './headers';
import type { Layout } from './layout';
import type { Column, Sheet } from './sheet';

export interface Labels {
  /** Those that say what is measured. */
  subjects: Column[];
  /** Those that say where, or of whom. */
  others: Column[];
  unit?: Column;
}

/** Each takes a pass over the rows. */
const MOST_TRIED = 20;

function distinctCount(
  rows: readonly Row[],
  columns: readonly Column[],
  more?: (row: Row) => string,
): number {
  return new Set(
    rows.map((row) => [more?.(row), ...columns.map(({ at }) => row.cells[at])].join('\n').toLowerCase()),
  ).size;
}

/** Words before codes, so that of a station's name and its number, the name is used. */
function rank({ header, holds }: Column): number {
  return Number(!isSubjectHeader(header)) + 2 * Number(isCodeHeader(header) || holds !== 'text');
}

/**
 * A column named like a label splits the rows whenever it varies. Any other text does so only where periods
 * repeat without it and it is a category, so that a note on one row doesn't make a series of its own.
 */
export function labelsOf({ columns, rows }: Sheet, { values, dating, period }: Layout): Labels {
  const free = columns.filter(
    (column) =>
      column.holds !== 'nothing' &&
      !dating.includes(column) &&
      !values.some((each) => each.column === column),
  );
  const unit = columns.find(({ header }) => isUnitHeader(header));
  const isNamed = ({ header }: Column): boolean => isSubjectHeader(header) || isLabelHeader(header);
  const candidates = free
    .filter((column) => column !== unit && (column.holds === 'text' || isNamed(column)))
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)) || rank(a) - rank(b))
    .slice(0, MOST_TRIED);

  const periodOf = period ?? values[0].period;
  const taken: Column[] = [];
  for (const column of candidates) {
    const byPeriod = isNamed(column) ? undefined : periodOf;
    const splits = distinctCount(rows, [...taken, column], byPeriod) > distinctCount(rows, taken, byPeriod);
    const isCategory = (): boolean =>
      dating.length === 0 ||
      (!isCodeHeader(column.header) &&
        rows.every(({ cells }) => cells[column.at] !== '') &&
        distinctCount(rows, [column]) * 2 <= rows.length);
    if (splits && (isNamed(column) || isCategory())) taken.push(column);
  }

  const isSubject = ({ header }: Column): boolean => isSubjectHeader(header);
  // A label that never varies still names the series: a subject always, and a row's heading where it is all there is.
  const steady = taken.some(isSubject) ? undefined : candidates.find(isSubject);
  const heading = dating.length === 0 && taken.length === 0 && !steady ? candidates.slice(0, 1) : [];
  return {
    subjects: steady ? [steady] : taken.filter(isSubject),
    others: [...taken.filter((column) => !isSubject(column)), ...heading],
    unit,
  };
}
