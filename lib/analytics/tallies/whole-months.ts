import { gather, rowsWhere } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import { monthOf, monthSpan, type DaySpan } from '@/lib/domain/time';
import { calendarOf } from '../axes';
import { positionIn } from '../grouping';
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
  // With a group for each source, each has whole months of its own, so each takes a pass.
  const source = scan.grouping.levels.find(({ name }) => name === 'source');
  const passes = [...new Set(source?.steps ?? [0])].map((sourceKey) => {
    const { rows, groups } = scan.selectKeys(intakeBasis(scan.snapshot), monthsOf(sourceKey).periodOfDay);
    if (!source) return { rows, groups };
    const own = rowsWhere(
      rows.length,
      (i) => positionIn(source, groups[i]) === positionIn(source, sourceKey),
    );
    return { rows: gather(rows, own), groups: gather(groups, own) };
  });
  const joined = (part: keyof Selection): Int32Array =>
    Int32Array.from(passes.flatMap((pass) => [...pass[part]]));
  const selection = source ? { rows: joined('rows'), groups: joined('groups') } : passes[0];
  return { selection: scan.grouping.renumber(selection), monthsOf };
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
