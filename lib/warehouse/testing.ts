/** Holds any engine's tables to the query function, for tests. */
import fc from 'fast-check';
import { expect } from 'vitest';
import type { Group } from '@/lib/analytics/answer';
import type { MeasureName } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { runQuery } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { byName } from '@/lib/domain/columns';
import type { RecordFile } from '@/lib/domain/records';
import { anyFile } from '@/lib/domain/testing/arbitraries';
import { intake, outcome, recordFile, type Draft } from '@/lib/domain/testing/records';
import { isoDay, toDay } from '@/lib/domain/time';
import { ANIMAL_TYPE_NAMES, valuesOf } from '@/lib/domain/vocabulary';

export type Row = Record<string, unknown>;

/** Runs a SELECT on one shelter's tables. Dates come back as `2024-06-30`. */
export type Select = (sql: string) => Promise<Row[]>;

/** In an order, and with a precision, that no engine decides. */
export function comparableRows(rows: readonly Row[]): string[] {
  const rounded = (value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(9)) : value);
  return rows
    .map((row) =>
      JSON.stringify(
        Object.keys(row)
          .sort()
          .map((name) => [name, rounded(row[name])]),
      ),
    )
    .sort();
}

interface Check {
  sql: string;
  query: Query;
  /** Columns beside the query's own keys and values. */
  more?: (group: Group) => Row;
  /** Which rows both sides must have, where they differ in which empty groups they list. */
  counts?: (row: Row) => boolean;
}

const LENGTHS: MeasureName[] = ['completed_stays', 'avg_days', 'median_days'];
const anyKnown =
  (...names: string[]): Check['counts'] =>
  (row) =>
    names.some((name) => row[name] !== null);

function checks({ stays }: Snapshot): Check[] {
  const types = valuesOf(ANIMAL_TYPE_NAMES);
  const daily = { measures: ['in_care', 'intakes', 'outcomes'], by: ['day'], fill: true } as const;
  const known = anyKnown(...daily.measures);
  return [
    {
      sql: `SELECT count(*) AS stays, count(intake) AS intakes, count(outcome) AS outcomes, avg(days) AS avg_days FROM stays`,
      query: { measures: ['stays', 'intakes', 'outcomes', 'avg_days'] },
      more: ({ figures }) =>
        byName(['stays', 'intakes', 'outcomes'] as const, (name) => figures[name].value ?? 0),
    },
    {
      sql: `SELECT animal_type, ${LENGTHS} FROM mart_stay_by_type`,
      query: { measures: LENGTHS, by: ['animal_type'] },
    },
    {
      sql: `SELECT animal_type, breed, ${LENGTHS} FROM mart_stay_by_breed`,
      query: { measures: LENGTHS, by: ['animal_type', 'breed'] },
    },
    {
      sql: `SELECT year, animal_type, ${LENGTHS}, partial FROM mart_stay_by_year`,
      query: { measures: LENGTHS, by: ['year', 'animal_type'], cohort: 'intake' },
      more: ({ figures }) => ({ partial: figures.avg_days.partial }),
    },
    {
      sql: 'SELECT year, intakes, outcomes, intakes_partial, outcomes_partial FROM mart_in_and_out_by_year',
      query: { measures: ['intakes', 'outcomes'], by: ['year'], fill: true },
      more: ({ figures }) => ({
        intakes_partial: figures.intakes.partial,
        outcomes_partial: figures.outcomes.partial,
      }),
      counts: anyKnown('intakes', 'outcomes'),
    },
    {
      sql: 'SELECT month_of_year, avg_monthly_intakes, intakes, whole_months FROM mart_intakes_by_month',
      query: { measures: ['avg_monthly_intakes', 'intakes'], by: ['month_of_year'], fill: true },
      more: ({ figures }) => ({ whole_months: figures.avg_monthly_intakes.base }),
      counts: anyKnown('intakes', 'avg_monthly_intakes'),
    },
    {
      sql: 'SELECT animal_type, outcomes, adoptions, adoption_rate FROM mart_adoptions_by_type',
      query: { measures: ['outcomes', 'adoptions', 'adoption_rate'], by: ['animal_type'] },
    },
    {
      sql: 'SELECT intake_label, intake, intakes FROM intake_types',
      query: { measures: ['intakes'], by: ['intake_label', 'intake'] },
    },
    {
      sql: 'SELECT outcome_label, outcome, outcomes FROM outcome_types',
      query: { measures: ['outcomes'], by: ['outcome_label', 'outcome'] },
    },
    {
      sql: 'SELECT outcome_subtype, outcomes FROM outcome_subtypes',
      query: { measures: ['outcomes'], by: ['outcome_subtype'] },
      counts: anyKnown('outcome_subtype'),
    },
    {
      sql: `SELECT fiscal_year, quarter, month, week, weekday, count(*) AS outcomes
            FROM stays JOIN dates ON day = outcome_date GROUP BY 1, 2, 3, 4, 5`,
      query: { measures: ['outcomes'], by: ['fiscal_year', 'quarter', 'month', 'week', 'weekday'] },
    },
    {
      sql: 'SELECT sum(stays) AS stays, count(*) AS animals FROM animals',
      query: { measures: ['stays'] },
      more: () => ({ animals: new Set(stays.numbers.animalKey).size }),
    },
    {
      sql: 'SELECT day, sum(in_care) AS in_care, sum(intakes) AS intakes, sum(outcomes) AS outcomes FROM daily_population GROUP BY 1',
      query: daily,
      counts: known,
    },
    ...types.slice(0, 2).map((type): Check => ({
      sql: `SELECT day, in_care, intakes, outcomes FROM daily_population WHERE animal_type = '${type}'`,
      query: { ...daily, filters: { animal_type: [type] } },
      counts: known,
    })),
  ];
}

export async function expectQueryFigures(select: Select, snapshot: Snapshot): Promise<void> {
  for (const { sql, query, more, counts = () => true } of checks(snapshot)) {
    const expected = runQuery(snapshot, query).map((group) => ({
      ...group.keys,
      ...byName(query.measures, (name) => group.figures[name].value),
      ...more?.(group),
    }));
    const found = await select(sql);
    expect(comparableRows(found.filter(counts)), sql).toEqual(comparableRows(expected.filter(counts)));
  }
}

/** Months of steady work, with gaps, stragglers and missing records: enough for every rule of coverage to apply. */
const anyBusyFile = fc
  .record({
    source: fc.constantFrom('main', 'later'),
    months: fc.uniqueArray(fc.integer({ min: 0, max: 17 }), { minLength: 1, maxLength: 5 }),
    kinds: fc.constantFrom('both', 'both', 'both', 'intakes', 'outcomes'),
    unknownEvery: fc.constantFrom(7, 60),
    nights: fc.array(fc.constantFrom(0, 0, 1, 2, 5, 12, 40), { minLength: 3, maxLength: 9 }),
  })
  .map(({ source, months, kinds, unknownEvery, nights }) => {
    const stay = (id: string, start: number, days: number, n: number): Draft[] => {
      const animal = { animalType: ['Dog', 'Cat', 'Bird'][n % 3], breed: ['', 'Mix'][n % 2] };
      const label =
        n % unknownEvery === 0 ? 'Code 9' : ['Adoption', 'Transfer', 'Euthanasia', 'Disposal'][n % 4];
      return [
        ...(kinds === 'outcomes' || n % 17 === 1 ? [] : [intake(id, isoDay(start), 'Stray', animal)]),
        ...(kinds === 'intakes' || n % 19 === 2 ? [] : [outcome(id, isoDay(start + days), label, animal)]),
      ];
    };
    const busy = months.flatMap((month) =>
      Array.from({ length: 120 }, (_, n) =>
        stay(
          `N${(month * 90 + n) % 400}`,
          toDay(2020, 9 + month, 1 + (n % 28)),
          nights[n % nights.length],
          n,
        ),
      ).flat(),
    );
    return recordFile([...busy, ...stay('leftover', toDay(2018, 5, 1), 900, 4)], source);
  });

/** One shelter's files: tangled little ones, and busy ones. */
export const anyShelterFiles: fc.Arbitrary<RecordFile[]> = fc.array(
  fc.oneof(anyFile(), anyBusyFile, anyBusyFile),
  {
    minLength: 1,
    maxLength: 3,
  },
);
