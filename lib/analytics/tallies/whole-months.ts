import { Problem } from '@/lib/domain/problem';
import { monthOf, monthSpan, type DaySpan } from '@/lib/domain/time';
import { calendarOf } from '../axes';
import type { Scan, Selection } from '../scan';
import { intakeBasis } from './records';
import { countByGroup, type Tally } from './tally';

interface WholeMonths {
  /** The query's period for each day of a whole month, and -1 for any other day. */
  periodOfDay: Int32Array;
  monthsOfPeriod: Map<number, number>;
}

function wholeMonths({ snapshot, query, periods }: Scan, spans: DaySpan[]): WholeMonths {
  const calendar = calendarOf(snapshot);
  const covered = periods.daysIn(spans);
  const periodOfDay = new Int32Array(calendar.length).fill(-1);
  const monthsOfPeriod = new Map<number, number>();
  for (let month = monthOf(calendar.from) + 1; month < monthOf(calendar.to); month++) {
    const { from, to } = monthSpan(month);
    const [start, end] = [from - calendar.from, to - calendar.from + 1];
    if (from < (query.from ?? from) || to > (query.to ?? to) || covered.subarray(start, end).includes(0))
      continue;
    const days = periods.ofDay.subarray(start, end);
    periodOfDay.set(days, start);
    for (const period of new Set(days)) monthsOfPeriod.set(period, (monthsOfPeriod.get(period) ?? 0) + 1);
  }
  return { periodOfDay, monthsOfPeriod };
}

function select(scan: Scan): { selection: Selection; monthsOf: (groupKey: number) => WholeMonths } {
  if (scan.uses('day') || scan.uses('week')) {
    throw new Problem(
      'not_answerable',
      'An average month cannot be split by day or week. Ask for intakes instead.',
      422,
    );
  }
  const monthsOf = scan.bySources((sources) =>
    wholeMonths(
      scan,
      sources.flatMap(({ window, intakes }) => (window.length > 0 ? window : intakes)),
    ),
  );
  const basis = intakeBasis(scan.snapshot);
  const { rows, groups } = scan.selectKeys(basis);
  // Both lists of rows ascend, so one walk finds each selected stay's day.
  let count = 0;
  for (let i = 0, at = 0, key = -1, periodOfDay = basis.days; i < rows.length; i++) {
    while (basis.rows[at] < rows[i]) at++;
    if (groups[i] !== key) ({ periodOfDay } = monthsOf((key = groups[i])));
    if (periodOfDay[basis.days[at]] < 0) continue;
    rows[count] = rows[i];
    groups[count++] = scan.grouping.numberOf(key);
  }
  return { selection: { rows: rows.subarray(0, count), groups: groups.subarray(0, count) }, monthsOf };
}

export const wholeMonthsTally: Tally<{ intakes: number; months: number }> = {
  behind: (scan) => select(scan).selection.rows,
  run: (scan) => {
    const { selection, monthsOf } = select(scan);
    const countOf = countByGroup(scan, selection);
    return (group) => {
      const key = scan.grouping.keys[group];
      const months = monthsOf(key).monthsOfPeriod.get(scan.periods.ofKey(key)) ?? 0;
      return { counts: { intakes: countOf(group), months }, partial: false };
    };
  },
};
