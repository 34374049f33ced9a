import { NONE } from './columns';
import { KINDS } from './records';
import type { Stays } from './stays';
import { dayOf, monthOf, monthSpan, type Day, type DaySpan, type Minute, type Month } from './time';
import type { Kind } from './vocabulary';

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

export function subtract(spans: DaySpan[], holes: readonly DaySpan[]): DaySpan[] {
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

/** The days covered by the records of each kind, given the minute of each row's record or `NONE`. */
export function coveredDays(
  length: number,
  span: DaySpan,
  minuteOf: (kind: Kind, row: number) => Minute,
): Record<Kind, DaySpan[]> {
  const [intakes, outcomes] = KINDS.map((kind) => {
    const recordsByDay = new Int32Array(span.to - span.from + 1);
    for (let row = 0; row < length; row++) {
      const minute = minuteOf(kind, row);
      if (minute !== NONE) recordsByDay[dayOf(minute) - span.from]++;
    }
    return byMonth(recordsByDay, span.from);
  });
  return { intake: coveredSpans(intakes, outcomes), outcome: coveredSpans(outcomes, intakes) };
}

/** One entry a source, earliest first. `span` holds every day of the stays. */
export function coverageOf(
  { length, numbers: { intakeAt, outcomeAt }, texts }: Stays,
  span: DaySpan,
): SourceCoverage[] {
  const [sourceCodes, intakeCodes] = [texts.source.codes, texts.intake.codes];
  const sources = texts.source.values.slice(1).map((source, index) => {
    const { intake: intakes, outcome: outcomes } = coveredDays(length, span, (kind, row) => {
      if (sourceCodes[row] !== index + 1) return NONE;
      if (kind === 'outcome') return outcomeAt[row];
      return intakeCodes[row] === 0 ? NONE : intakeAt[row];
    });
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
