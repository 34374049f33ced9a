import { NONE } from './columns';
import type { Stays } from './stays';
import { dayOf, monthOf, monthSpan, type Day, type DaySpan, type Month } from './time';

/** The days that one source's files speak for. Each list is in order, with no overlaps. */
export interface SourceCoverage {
  source: string;
  intakes: DaySpan[];
  outcomes: DaySpan[];
  /** The days that both kinds cover. */
  window: DaySpan[];
  /** The days on which this source gives the count of animals in care: its window, less later sources'. */
  census: DaySpan[];
}

interface MonthOfRecords extends DaySpan {
  records: number;
}

/** Below this many records in the busiest month, an empty month may be a true one. */
const LEAST_RECORDS_FOR_GAPS = 100;

export function covers(spans: readonly DaySpan[], day: Day): boolean {
  return spans.some(({ from, to }) => from <= day && day <= to);
}

function intersect(a: readonly DaySpan[], b: readonly DaySpan[]): DaySpan[] {
  return a
    .flatMap((x) => b.map((y) => ({ from: Math.max(x.from, y.from), to: Math.min(x.to, y.to) })))
    .filter(({ from, to }) => from <= to);
}

function subtract(spans: DaySpan[], holes: readonly DaySpan[]): DaySpan[] {
  return holes.reduce(
    (rest, hole) =>
      intersect(rest, [
        { from: -Infinity, to: hole.from - 1 },
        { from: hole.to + 1, to: Infinity },
      ]),
    spans,
  );
}

/** From the first day of any span to the last of any. */
export function hull(spans: readonly DaySpan[]): DaySpan | null {
  if (spans.length === 0) return null;
  return { from: Math.min(...spans.map(({ from }) => from)), to: Math.max(...spans.map(({ to }) => to)) };
}

/** The first and last day of some columns of minutes. */
export function spanOfMinutes(...columns: Int32Array[]): DaySpan | null {
  let [first, last] = [Infinity, -Infinity];
  for (const column of columns) {
    for (let row = 0; row < column.length; row++) {
      const minute = column[row];
      if (minute === NONE) continue;
      if (minute < first) first = minute;
      if (minute > last) last = minute;
    }
  }
  return first > last ? null : { from: dayOf(first), to: dayOf(last) };
}

function byMonth(recordsByDay: Int32Array, firstDay: Day): Map<Month, MonthOfRecords> {
  const months = new Map<Month, MonthOfRecords>();
  recordsByDay.forEach((records, offset) => {
    if (records === 0) return;
    const day = firstDay + offset;
    const known = months.get(monthOf(day));
    months.set(monthOf(day), { from: known?.from ?? day, to: day, records: (known?.records ?? 0) + records });
  });
  return months;
}

/** Files begin and end with stragglers, so coverage runs between the busy months. */
function coveredSpans(months: Map<Month, MonthOfRecords>, otherKind: Map<Month, unknown>): DaySpan[] {
  const most = Math.max(0, ...[...months.values()].map(({ records }) => records));
  const busy = [...months].filter(([, { records }]) => records * 10 >= most);
  if (busy.length === 0) return [];
  const [[firstMonth, first], [lastMonth, last]] = [busy[0], busy[busy.length - 1]];
  const gaps: DaySpan[] = [];
  for (let month = firstMonth; month < lastMonth && most >= LEAST_RECORDS_FOR_GAPS; month++) {
    if (!months.has(month) && !otherKind.has(month)) gaps.push(monthSpan(month));
  }
  return subtract([{ from: first.from, to: (months.get(lastMonth + 1) ?? last).to }], gaps);
}

function recordsByDay(
  minutes: Int32Array,
  has: Int32Array,
  sources: Int32Array,
  count: number,
  span: DaySpan,
): Int32Array[] {
  const days = Array.from({ length: count }, () => new Int32Array(span.to - span.from + 1));
  for (let row = 0; row < minutes.length; row++) {
    if (has[row] !== 0) days[sources[row]][dayOf(minutes[row]) - span.from]++;
  }
  return days;
}

/** One entry a source, earliest first. `span` holds every day of the stays. */
export function coverageOf({ numbers, texts }: Stays, span: DaySpan): SourceCoverage[] {
  const { codes, values } = texts.source;
  const intakeDays = recordsByDay(numbers.intakeAt, texts.intake.codes, codes, values.length, span);
  const outcomeDays = recordsByDay(numbers.outcomeAt, texts.outcome.codes, codes, values.length, span);
  const sources = values.slice(1).map((source, index) => {
    const intakeMonths = byMonth(intakeDays[index + 1], span.from);
    const outcomeMonths = byMonth(outcomeDays[index + 1], span.from);
    const intakes = coveredSpans(intakeMonths, outcomeMonths);
    const outcomes = coveredSpans(outcomeMonths, intakeMonths);
    const window = intersect(intakes, outcomes);
    return { start: (window.at(0) ?? intakes.at(0) ?? outcomes[0]).from, source, intakes, outcomes, window };
  });
  sources.sort((a, b) => a.start - b.start || (a.source < b.source ? -1 : 1));
  return sources.map(({ source, intakes, outcomes, window }, index) => ({
    source,
    intakes,
    outcomes,
    window,
    census: subtract(
      window,
      sources.slice(index + 1).flatMap((later) => later.window),
    ),
  }));
}
