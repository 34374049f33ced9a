import { Problem } from '@/lib/domain/problem';
import { monthOf, monthSpan, type DaySpan } from '@/lib/domain/time';
import { axisOf, calendarOf } from '../axes';
import type { Basis } from '../basis';
import type { Scan } from '../scan';
import { recordsOf } from './records';
import { sumByGroup, type Tally } from './tally';

interface WholeMonths {
  days: DaySpan[];
  monthsOfPeriod: Map<number, number>;
}

function wholeMonths({ snapshot, query, periods }: Scan, spans: DaySpan[]): WholeMonths {
  const calendar = calendarOf(snapshot);
  const covered = periods.daysIn(spans);
  const days: DaySpan[] = [];
  const monthsOfPeriod = new Map<number, number>();
  for (let month = monthOf(calendar.from) + 1; month < monthOf(calendar.to); month++) {
    const { from, to } = monthSpan(month);
    const [start, end] = [from - calendar.from, to - calendar.from + 1];
    if (from < (query.from ?? from) || to > (query.to ?? to) || covered.subarray(start, end).includes(0))
      continue;
    days.push({ from: days.at(-1)?.to === from - 1 ? (days.pop()?.from ?? from) : from, to });
    for (const period of new Set(periods.ofDay.subarray(start, end))) {
      monthsOfPeriod.set(period, (monthsOfPeriod.get(period) ?? 0) + 1);
    }
  }
  return { days, monthsOfPeriod };
}

function inWholeMonths(scan: Scan): { basis: Basis; monthsOf: (groupKey: number) => WholeMonths } {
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
  // With a group for each source, each has whole months of its own.
  const level = scan.grouping.levels.find(({ name }) => name === 'source');
  const keyOf = (source: string): number =>
    level?.steps[axisOf(scan.snapshot, 'source').values.indexOf(source)] ?? 0;
  return {
    basis: recordsOf(scan.snapshot, 'intake', ({ source }) => monthsOf(keyOf(source)).days),
    monthsOf,
  };
}

export const wholeMonthsTally: Tally<{ intakes: number; months: number }> = {
  behind: (scan) => scan.rows(inWholeMonths(scan).basis),
  run: (scan) => {
    const { basis, monthsOf } = inWholeMonths(scan);
    const { groups, weights } = scan.select(basis);
    const countOf = sumByGroup(scan, groups, weights);
    return (group) => {
      const key = scan.grouping.keys[group];
      const months = monthsOf(key).monthsOfPeriod.get(scan.periods.ofKey(key)) ?? 0;
      return { counts: { intakes: countOf(group), months }, partial: false };
    };
  },
};
