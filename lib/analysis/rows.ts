/** The two kinds of row, with their own columns. */
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { MEASURES } from '@/lib/analytics/measures';
import type { Scope } from '@/lib/analytics/query';
import { runQuery, staysBehind } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { NONE, takeRows } from '@/lib/domain/columns';
import { firstKnownDay } from '@/lib/domain/stays';
import { dayOf, isoDay, type Day } from '@/lib/domain/time';
import { staysData } from '@/lib/warehouse/base-data';
import { stays } from '@/lib/warehouse/base-tables';
import { boolean, date, integer } from '@/lib/warehouse/table';
import { integersByDay, type AnalysisColumn, type Known, type Part } from './column';

export interface Rows {
  /** Finishes the sentence "One row is". */
  row: string;
  /** Each row's day, in order. */
  days: Int32Array;
  columns: AnalysisColumn[];
  part: (start: number, end: number) => Part;
}

const STAY_KNOWN: Record<keyof typeof stays.columns, Known> = {
  shelter: 'intake',
  source: 'intake',
  animal_id: 'intake',
  stay_number: 'intake',
  // Strays are often named, and given a birth date, only after they come in.
  name: 'filled_in',
  birth_date: 'filled_in',
  age_group: 'filled_in',
  animal_type: 'intake',
  breed: 'intake',
  color: 'intake',
  sex: 'intake',
  neutered: 'intake',
  condition: 'intake',
  intake_at: 'intake',
  intake_date: 'intake',
  intake: 'intake',
  intake_label: 'intake',
  arrived_dead: 'intake',
  status: 'outcome',
  outcome_at: 'outcome',
  outcome_date: 'outcome',
  outcome: 'outcome',
  outcome_label: 'outcome',
  outcome_subtype: 'outcome',
  days: 'outcome',
  returned: 'after_outcome',
};

const ONE_HOT = ['animal_type', 'sex', 'neutered', 'age_group', 'intake', 'outcome'] as const;
const DAY_MEASURES = ['intakes', 'outcomes', 'adoptions', 'live_outcomes', 'in_care'] as const;

function dayColumn(description: string, known: Known): AnalysisColumn {
  return { name: 'day', ...date(description), known, valuesOf: ({ days }) => days };
}

function stayColumn(name: keyof typeof stays.columns): AnalysisColumn {
  const dimension = ONE_HOT.find((each) => each === name);
  return {
    name,
    ...stays.columns[name],
    known: STAY_KNOWN[name],
    categories: dimension && Object.keys(DIMENSIONS[dimension].names ?? {}),
    valuesOf: ({ columns }) => columns[name],
  };
}

/** A stay that begins before a split can end after it, and would teach a model the test period's outcomes. */
function unsettledColumn(testFrom: Day): AnalysisColumn {
  return {
    name: 'ends_after_split',
    ...boolean(
      `Whether it is a train stay with no outcome before ${isoDay(testFrom)}. A model trained on that day could not have known how it ended.`,
    ),
    known: 'outcome',
    valuesOf: ({ columns }) => columns.ends_after_split,
  };
}

export function stayRows(slug: string, snapshot: Snapshot, scope: Scope, testFrom?: Day): Rows {
  const { intakeAt, outcomeAt } = snapshot.stays.numbers;
  const rows = staysBehind(snapshot, { ...scope, measures: ['stays'] }).sort();
  const days = rows.map((row) => firstKnownDay(intakeAt[row], outcomeAt[row]));
  const split = testFrom ?? -Infinity;
  const endsAfterSplit = (row: number, day: Day): boolean =>
    day < split && (outcomeAt[row] === NONE || dayOf(outcomeAt[row]) >= split);
  return {
    row: stays.row,
    days,
    columns: [
      dayColumn(
        'The day of the intake, by which the calendar and the series are joined. Where intake is null, the outcome’s record gave the animal’s description, and this day too unless it names an intake time: leave those stays out of a model that predicts at intake.',
        'intake',
      ),
      ...(Object.keys(stays.columns) as (keyof typeof stays.columns)[]).map(stayColumn),
      ...(testFrom === undefined ? [] : [unsettledColumn(testFrom)]),
    ],
    part(start, end): Part {
      const taken = rows.subarray(start, end);
      const ends_after_split = taken.map((row, at) => Number(endsAfterSplit(row, days[start + at])));
      const { columns } = staysData(slug, takeRows(snapshot.stays, taken));
      return { days: days.subarray(start, end), columns: { ...columns, ends_after_split } };
    },
  };
}

export function dayRows(snapshot: Snapshot, scope: Scope): Rows {
  const from = Math.max(snapshot.span?.from ?? 0, scope.from ?? -Infinity);
  const to = Math.min(snapshot.span?.to ?? -1, scope.to ?? Infinity);
  const days = Int32Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);
  const answer = runQuery(snapshot, { ...scope, measures: DAY_MEASURES, by: ['day'], fill: true });
  const figures = new Map(answer.map((group) => [group.keys.day, group.figures]));
  const measures = DAY_MEASURES.map((name): AnalysisColumn => ({
    name,
    ...integer(`${MEASURES[name].formula} Null on a day that the files do not cover.`),
    known: 'day_end',
    valuesOf: integersByDay((day) => {
      const figure = figures.get(isoDay(day))?.[name];
      // A few stragglers on a day that is not covered are not that day's count.
      return figure && !figure.partial ? figure.value : null;
    }),
  }));
  return {
    row: 'a day',
    days,
    columns: [dayColumn(DIMENSIONS.day.description, 'before'), ...measures],
    part: (start, end) => ({ days: days.subarray(start, end), columns: {} }),
  };
}
