/** A table for each of the overview's six questions, over all of a shelter's records. */
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import { dimension } from './base-tables';
import { boolean, integer, real, shelter, type WarehouseColumn, type WarehouseTable } from './table';

/** A column that holds what the query's measure of that name does. */
function measure(name: MeasureName): WarehouseColumn {
  const { formula, format } = MEASURES[name];
  return (format === 'count' ? integer : real)(formula);
}

const animal_type = dimension('animal_type');

const LENGTHS = {
  completed_stays: measure('completed_stays'),
  avg_days: measure('avg_days'),
  median_days: measure('median_days'),
};

function lengthsOf(days: string): string {
  return `count(*) AS completed_stays, avg(${days}) AS avg_days,
          percentile_cont(0.5) WITHIN GROUP (ORDER BY ${days}) AS median_days`;
}

/** Each source's window, or where it has none, the days of these kinds of record. */
function windowOr(kinds: string): string {
  return `
    SELECT * FROM (
      SELECT *, bool_or(kind = 'window') OVER (PARTITION BY shelter, source) AS has_window FROM coverage
    ) AS spans
    WHERE kind = 'window' OR (NOT has_window AND kind IN (${kinds}))`;
}

/** The calendar, with whether one of the spans holds each day. */
function daysIn(spans: string): string {
  return `
    SELECT d.shelter, d.day, d.year, d.month_of_year, d.intakes_covered, count(c.kind) > 0 AS covered
    FROM dates d
    LEFT JOIN (${spans}) AS c ON c.shelter = d.shelter AND d.day BETWEEN c.first_day AND c.last_day
    GROUP BY 1, 2, 3, 4, 5`;
}

export const mart_stay_by_type = {
  row: 'an animal type, with how many days its animals stay',
  columns: { shelter, animal_type, ...LENGTHS },
  sql: `SELECT shelter, animal_type, ${lengthsOf('days')} FROM stays WHERE days IS NOT NULL GROUP BY 2, 1`,
} satisfies WarehouseTable;

export const mart_stay_by_breed = {
  row: 'an animal type and a breed, with how many days its animals stay',
  columns: { shelter, animal_type, breed: dimension('breed'), ...LENGTHS },
  sql: `
    SELECT shelter, animal_type, breed, ${lengthsOf('days')}
    FROM stays WHERE days IS NOT NULL GROUP BY 3, 2, 1`,
} satisfies WarehouseTable;

/** The years that touch each source's window. A source that has none counts in every year. */
const MEASURED_YEARS = `
  SELECT shelter, source, array_agg(n) FILTER (WHERE kind = 'window') AS years
  FROM coverage, generate_series(
    CAST(date_part('year', first_day) AS integer), CAST(date_part('year', last_day) AS integer)
  ) AS each_year(n)
  GROUP BY 1, 2`;

export const mart_stay_by_year = {
  row: 'a year of intake and an animal type, with how many days its animals stay',
  columns: {
    shelter,
    year: integer('The year of intake.'),
    animal_type,
    ...LENGTHS,
    partial: boolean(
      'Whether the files cover less than the whole year. If none of it, only leftover stays are known, and the days are null.',
    ),
  },
  // PostgreSQL runs each side of a full join once. With any other, it may work out the calendar for every row.
  sql: `
    SELECT lengths.*, years.partial
    FROM (
      SELECT shelter, year, animal_type, ${lengthsOf('CASE WHEN years IS NULL OR year = ANY(years) THEN days END')}
      FROM (
        SELECT shelter, source, animal_type, days, CAST(date_part('year', intake_date) AS integer) AS "year"
        FROM stays WHERE days IS NOT NULL
      ) AS completed
      LEFT JOIN (${MEASURED_YEARS}) AS measured USING (shelter, source)
      GROUP BY 2, 3, 1
    ) AS lengths
    FULL JOIN (
      SELECT shelter, year, NOT bool_and(covered) AS partial
      FROM (${daysIn(windowOr(`'intakes', 'outcomes'`))}) AS days GROUP BY 1, 2
    ) AS years USING (shelter, year)
    WHERE coalesce(completed_stays, 0) > 0`,
} satisfies WarehouseTable;

/** The records of one kind in each month. */
function byMonth(kind: 'intake' | 'outcome'): string {
  return `
    SELECT shelter, CAST(date_part('year', day) AS integer) AS "year",
           CAST(date_part('month', day) AS integer) AS month_of_year, sum(records) AS records
    FROM (
      SELECT shelter, ${kind}_date AS "day", count(*) AS records FROM stays WHERE ${kind} IS NOT NULL GROUP BY 1, 2
    ) AS by_day
    GROUP BY 1, 2, 3`;
}

/** Records always count. With none, a period is 0 where the files cover some of it, and else unknown. */
function countOrNull(records: string, covered: string): string {
  return `coalesce(sum(${records}), CASE WHEN bool_or(${covered}) THEN 0 END)`;
}

export const mart_in_and_out_by_year = {
  row: 'a year, with how many animals came in and went out',
  columns: {
    shelter,
    year: integer('The calendar year.'),
    intakes: measure('intakes'),
    outcomes: measure('outcomes'),
    intakes_partial: boolean('Whether the intake files cover less than the whole year.'),
    outcomes_partial: boolean('Whether the outcome files cover less than the whole year.'),
  },
  sql: `
    SELECT shelter, year,
           ${countOrNull('came', 'intakes_covered')} AS intakes,
           ${countOrNull('went', 'outcomes_covered')} AS outcomes,
           NOT bool_and(intakes_covered) AS intakes_partial, NOT bool_and(outcomes_covered) AS outcomes_partial
    FROM (
      SELECT shelter, year, intakes_covered, outcomes_covered,
             CAST(NULL AS bigint) AS came, CAST(NULL AS bigint) AS went FROM dates
      UNION ALL SELECT shelter, year, NULL, NULL, records, NULL FROM (${byMonth('intake')}) AS came
      UNION ALL SELECT shelter, year, NULL, NULL, NULL, records FROM (${byMonth('outcome')}) AS went
    ) AS parts
    GROUP BY 1, 2`,
} satisfies WarehouseTable;

export const mart_intakes_by_month = {
  row: 'a month of the year, with how busy it is',
  columns: {
    shelter,
    month_of_year: integer('January is 1.'),
    avg_monthly_intakes: measure('avg_monthly_intakes'),
    whole_months: integer('The months behind the average.'),
    busiest_rank: integer('1 for the highest average. Ties share a rank.'),
    slowest_rank: integer('1 for the lowest average.'),
    intakes: integer('All intakes in this month of any year, whole or not.'),
  },
  sql: `
    SELECT *,
           CASE WHEN whole_months > 0 THEN rank() OVER (own ORDER BY avg_monthly_intakes DESC NULLS LAST) END AS busiest_rank,
           CASE WHEN whole_months > 0 THEN rank() OVER (own ORDER BY avg_monthly_intakes NULLS LAST) END AS slowest_rank
    FROM (
      SELECT shelter, month_of_year, ${countOrNull('records', 'touched')} AS intakes,
             avg(coalesce(records, 0)) FILTER (WHERE whole) AS avg_monthly_intakes,
             count(*) FILTER (WHERE whole) AS whole_months
      FROM (
        SELECT shelter, month_of_year, sum(records) AS records,
               bool_and(covered) AS whole, bool_or(intakes_covered) AS touched
        FROM (
          SELECT shelter, year, month_of_year, CAST(NULL AS bigint) AS records, covered, intakes_covered
          FROM (${daysIn(windowOr(`'intakes'`))}) AS days
          UNION ALL SELECT *, NULL, NULL FROM (${byMonth('intake')}) AS came
        ) AS parts
        GROUP BY shelter, year, month_of_year
      ) AS months
      GROUP BY 1, 2
    ) AS averaged
    WINDOW own AS (PARTITION BY shelter)`,
} satisfies WarehouseTable;

export const mart_adoptions_by_type = {
  row: 'an animal type, with its adoptions',
  columns: {
    shelter,
    animal_type,
    outcomes: measure('outcomes'),
    adoptions: measure('adoptions'),
    share_of_adoptions: real("Its fraction of all the shelter's adoptions."),
    adoption_rate: real(
      'Adoptions ÷ outcomes, leaving out those dead on arrival or not classified. Null where too many are not classified.',
    ),
  },
  sql: `
    SELECT *, CAST(adoptions AS double precision) / nullif(sum(adoptions) OVER (PARTITION BY shelter), 0) AS share_of_adoptions,
           CASE WHEN unclassified <= 5 OR unclassified * 50 <= admitted
                THEN CAST(adoptions AS double precision) / nullif(admitted - unclassified, 0) END AS adoption_rate
    FROM (
      SELECT shelter, animal_type, count(*) AS outcomes,
             count(*) FILTER (WHERE outcome = 'adoption') AS adoptions,
             count(*) FILTER (WHERE outcome = 'unclassified') AS unclassified,
             count(*) FILTER (WHERE outcome <> 'dead_on_arrival') AS admitted
      FROM stays WHERE outcome IS NOT NULL GROUP BY 1, 2
    ) AS counted`,
} satisfies WarehouseTable;
