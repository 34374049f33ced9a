/** A table's numbers, each to its series and period. */
import { Problem } from '@/lib/domain/problem';
import { dayOf } from '@/lib/domain/time';
import { isFooter } from '@/lib/ingest/tables/header';
import type { Row } from '@/lib/ingest/tables/raw-table';
import { cleanCell, excerpt } from '@/lib/ingest/values/cells';
import { SERIES_LIMITS } from '../limits';
import { isMissing, markShown, readAmount, type Amount, type DecimalMark } from './amounts';
import { draftIn, type Draft, type Findings } from './draft';
import { isValueHeader } from './headers';
import { labelsOf, type Labels } from './labels';
import type { Layout, ValueColumn } from './layout';
import { nameOfFile, readHeading } from './naming';
import type { When } from './periods';
import type { Column, Sheet } from './sheet';

export interface TableReading {
  sheet: Sheet;
  layout: Layout;
  findings: Findings;
  /** Null for a text that is no period of the table's kind. */
  when: (text: string) => When | null;
  /** For numbers that can be read both ways. Unset where nobody has said. */
  decimal?: DecimalMark;
}

interface Cell {
  row: Row;
  of: ValueColumn;
  when: When;
  amount: Amount;
}

export function isFooterRow({ cells }: Row): boolean {
  return isFooter(cells, Math.max(0, cells.findIndex(Boolean)));
}

export function unreadablePeriod(text: string): string {
  return `"${excerpt(text)}" is not a date like the others, from 1920 to 2100.`;
}

function readCells({ sheet, layout, findings, when }: TableReading): Cell[] {
  const cells: Cell[] = [];
  for (const row of sheet.rows) {
    const reasons = new Set<string>();
    for (const of of row.uneven ? [] : layout.values) {
      const text = row.cells[of.column.at];
      if (isMissing(text)) continue;
      const [period, amount] = [when(of.period(row)), readAmount(text)];
      if (period && amount) cells.push({ row, of, when: period, amount });
      else if (period) reasons.add(`"${excerpt(text)}" in the column "${of.column.header}" is not a number.`);
      else if (!isFooterRow(row)) reasons.add(unreadablePeriod(of.period(row)));
    }
    if (row.uneven && !isFooterRow(row)) reasons.add('It has more or fewer cells than the header.');
    for (const reason of reasons) findings.unread.push({ file: sheet.name, line: row.line, reason });
  }
  return cells;
}

function textOf({ row, of }: Cell): string {
  return row.cells[of.column.at];
}

/** The mark that each column's numbers show. A column that shows none follows the others, if they agree. */
function decimalMarks(name: string, cells: readonly Cell[]): (column: Column) => DecimalMark | undefined {
  const shown = new Map<Column, { mark: DecimalMark; by: Cell }>();
  for (const cell of cells) {
    const [mark, first] = [markShown(cell.amount), shown.get(cell.of.column)];
    if (mark && !first) shown.set(cell.of.column, { mark, by: cell });
    if (!mark || !first || first.mark === mark) continue;
    const [one, other] = [first.by, cell].map((each) => `"${textOf(each)}" on line ${each.row.line}`);
    throw new Problem(
      'mixed_decimal_marks',
      `${name}, column "${cell.of.column.header}": ${one} has a decimal ${first.mark}, and ${other} a decimal ${mark}. Write them all one way.`,
    );
  }
  const marks = [...new Set([...shown.values()].map(({ mark }) => mark))];
  return (column) => shown.get(column)?.mark ?? (marks.length === 1 ? marks[0] : undefined);
}

function draftOf(
  { sheet, findings }: TableReading,
  { subjects, others, unit }: Labels,
  { row, of }: Cell,
): Draft {
  const measure = of.measure && !isValueHeader(of.measure) ? [of.measure] : [];
  const headings = [...subjects.map(({ at }) => row.cells[at]), ...measure].filter(Boolean);
  const places = others.map(({ at }) => row.cells[at].replace(/^\.+/, '')).filter(Boolean);
  // With nothing else to say what is measured, a row's label does.
  const named = (headings.length > 0 ? headings : places.splice(0, 1)).map((text) =>
    readHeading(text.slice(0, 200)),
  );
  const id =
    cleanCell([...named.map(({ name }) => name), ...places].join(', ').slice(0, 500)) ||
    nameOfFile(sheet.name);
  const draft = draftIn(findings, id, false);
  const written = (unit && row.cells[unit.at]) || named.findLast((heading) => heading.unit)?.unit;
  if (written) draft.units.add(cleanCell(written.slice(0, SERIES_LIMITS.unitLength)));
  return draft;
}

/** Gives the columns that it used. */
export function readValues(reading: TableReading): Column[] {
  const { sheet, layout, findings } = reading;
  const cells = readCells(reading);
  const markOf = decimalMarks(sheet.name, cells);
  const labels = labelsOf({ ...sheet, rows: [...new Set(cells.map(({ row }) => row))] }, layout);
  const labelColumns = [...labels.subjects, ...labels.others, ...(labels.unit ? [labels.unit] : [])];
  const file = findings.files.push(sheet.name) - 1;
  const drafts = new Map<string, { draft: Draft; hasUnit: boolean }>();

  for (const cell of cells) {
    const { row, of, when, amount } = cell;
    const key = [of.measure, ...labelColumns.map(({ at }) => row.cells[at])].join('\n');
    let known = drafts.get(key);
    if (!known) {
      const draft = draftOf(reading, labels, cell);
      drafts.set(key, (known = { draft, hasUnit: draft.units.size > 0 }));
    }
    const { draft, hasUnit } = known;
    const shown = markOf(of.column) ?? (sheet.isTyped ? 'point' : undefined);
    if (!shown && amount.point !== amount.comma)
      findings.ambiguous.number ??= { place: `${sheet.name}, line ${row.line}`, text: textOf(cell) };
    const value = amount[shown ?? reading.decimal ?? 'point'];
    if (amount.word === 'trace') draft.notes.add('T, a trace too slight to measure, is taken as 0.');
    if (amount.word === 'yes_or_no') draft.notes.add('Yes is taken as 1 and no as 0.');
    if (amount.unit && !hasUnit) draft.units.add(amount.unit);
    draft.grains.add(when.grain);
    draft.points.push({ period: dayOf(when.minute), value, file, line: row.line });
  }
  return [...labelColumns, ...layout.values.map(({ column }) => column)];
}
