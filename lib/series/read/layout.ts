/** Where a table keeps its periods and its values. */
import type { Row } from '@/lib/ingest/tables/raw-table';
import {
  isCodeHeader,
  isDayHeader,
  isEndHeader,
  isMainTimeHeader,
  isMonthHeader,
  isOtherPeriodHeader,
  isStartHeader,
  isTimeHeader,
  isYearHeader,
} from './headers';
import { periodHeading, readMonthOfYear } from './periods';
import type { Column, Sheet } from './sheet';

/** Gives a period as text, for the period reader. */
export type PeriodText = (row: Row) => string;

export interface ValueColumn {
  column: Column;
  /** What it measures, or blank where only the row says. */
  measure: string;
  period: PeriodText;
}

export interface Layout {
  values: ValueColumn[];
  /** The columns that give a row's period. None where the headings do. */
  dating: Column[];
  /** Set where a row has one period. With no values, the rows are a list of events. */
  period?: PeriodText;
  /** The last day of a row that is a run of days. */
  end?: Column;
}

function cellOf({ at }: Column): PeriodText {
  return ({ cells }) => cells[at];
}

function whole(text: string): string {
  return text.replace(/[.,]0+$/, '');
}

/** A year or a spreadsheet's date is only a number, so it needs a heading that says so, or to come first. */
function isDating({ at, header, holds, grain }: Column): boolean {
  if (grain === null || isOtherPeriodHeader(header)) return false;
  return holds === 'text' || isTimeHeader(header) || (at === 0 && !isCodeHeader(header));
}

function isMeasure({ header, holds }: Column): boolean {
  const ofCalendar = [isYearHeader, isMonthHeader, isDayHeader, isOtherPeriodHeader].some((is) => is(header));
  return (holds === 'numbers' || holds === 'yes_or_no') && !ofCalendar && !isCodeHeader(header);
}

/** Years or months as columns. */
function acrossHeadings({ columns }: Sheet): Layout | null {
  const values = columns.flatMap((column) => {
    const heading = periodHeading(column.header.replace(/ \(\d+\)$/, ''));
    return heading ? { column, measure: heading.measure, period: () => heading.text } : [];
  });
  // A name with a single year, such as the Census's ESTIMATESBASE2020, is a fact about the row.
  const several = values.filter(
    ({ measure }) => values.filter((each) => each.measure === measure).length > 1,
  );
  const taken = several.length > 0 ? several : values;
  return taken.length > 0 ? { values: taken, dating: [] } : null;
}

/** A row a year and a column a month. */
function acrossMonths({ columns }: Sheet, year: Column): Layout | null {
  const values = columns.flatMap((column) => {
    const month = readMonthOfYear(column.header);
    const period: PeriodText = ({ cells }) => `${whole(cells[year.at])}-${month}`;
    return month === null ? [] : { column, measure: '', period };
  });
  return values.length > 2 ? { values, dating: [year] } : null;
}

/** The finest period that the rows give, from one column or from a year, a month and a day. */
function downRows({ columns }: Sheet, candidates: Column[]): Omit<Layout, 'values'> & { period: PeriodText } {
  const days = candidates.filter(({ grain }) => grain === 'day');
  const main = days.find(({ header }) => isMainTimeHeader(header));
  const end = days.find(({ header }) => isEndHeader(header) && !/^realtime/i.test(header));
  const first = main ?? days.find(({ header }) => isStartHeader(header)) ?? days.at(0);
  if (first) return { dating: days, period: cellOf(first), end: end === first ? undefined : end };

  const [month, day] = [isMonthHeader, isDayHeader].map((is) =>
    columns.find(({ header, grain, holds }) => is(header) && grain === null && holds !== 'nothing'),
  );
  const coarse = candidates.find(({ grain }) => grain === 'month') ?? candidates[0];
  if (coarse.grain === 'month' || !month) return { dating: [coarse], period: cellOf(coarse) };
  return {
    dating: day ? [coarse, month, day] : [coarse, month],
    period({ cells }): string {
      const text = `${whole(cells[coarse.at])}-${readMonthOfYear(cells[month.at]) ?? cells[month.at]}`;
      return day ? `${text}-${whole(cells[day.at])}` : text;
    },
  };
}

/** Null where it finds no period. */
export function layoutOf(sheet: Sheet): Layout | null {
  const across = acrossHeadings(sheet);
  if (across && across.values.length > 1) return across;
  const candidates = sheet.columns.filter(isDating);
  if (candidates.length === 0) return across;
  const byMonths = candidates[0].grain === 'year' ? acrossMonths(sheet, candidates[0]) : null;
  if (byMonths) return byMonths;

  const { dating, period, end } = downRows(sheet, candidates);
  // R and pandas number their rows in a first column that has no heading.
  const measures = sheet.columns.filter(
    (column) => isMeasure(column) && !dating.includes(column) && column.header !== 'Column 1',
  );
  return {
    dating,
    period,
    end,
    values: measures.map((column) => ({ column, measure: column.header, period })),
  };
}
