import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { LIVE_OUTCOMES } from '@/lib/domain/vocabulary';
import { dimension, stays } from './base-tables';
import { boolean, date, integer, shelter, text, type WarehouseTable } from './table';

const IS_LIVE = `outcome IN (${LIVE_OUTCOMES.map((name) => `'${name}'`).join(', ')})`;

export const dates = {
  row: "a day of the shelter's calendar, which runs in whole years from its first record to its last",
  columns: {
    shelter,
    day: date('Join it to intake_date or outcome_date, with the shelter.'),
    year: integer(DIMENSIONS.year.description),
    fiscal_year: integer(DIMENSIONS.fiscal_year.description),
    quarter: text('Like 2024-Q2.'),
    month: text('Like 2024-06.'),
    week: date(DIMENSIONS.week.description),
    month_of_year: integer('January is 1.'),
    weekday: integer(DIMENSIONS.weekday.description),
    intakes_covered: boolean('Whether the intake files cover the day. If not, no record does not mean none.'),
    outcomes_covered: boolean('Whether the outcome files cover the day.'),
    in_window: boolean("Whether one source's files cover both."),
  },
  sql: `
    SELECT *, y AS "year", m AS month_of_year,
           y + CASE WHEN fiscal_year_start > 1 AND m >= fiscal_year_start THEN 1 ELSE 0 END AS fiscal_year,
           concat(y, '-Q', extract(quarter FROM day)) AS "quarter",
           concat(y, '-', lpad(CAST(m AS text), 2, '0')) AS "month",
           date_trunc('week', CAST(day AS timestamp)) AS "week",
           extract(isodow FROM day) AS weekday
    FROM (
      SELECT d.shelter, d.day, d.fiscal_year_start,
             CAST(date_part('year', d.day) AS integer) AS y, CAST(date_part('month', d.day) AS integer) AS m,
             count(*) FILTER (WHERE c.kind = 'intakes') > 0 AS intakes_covered,
             count(*) FILTER (WHERE c.kind = 'outcomes') > 0 AS outcomes_covered,
             count(*) FILTER (WHERE c.kind = 'window') > 0 AS in_window
      FROM (
        SELECT shelter, fiscal_year_start, new_year + CAST(n AS integer) AS "day"
        FROM (
          SELECT shelter, fiscal_year_start,
                 make_date(CAST(date_part('year', first_day) AS integer), 1, 1) AS new_year,
                 make_date(CAST(date_part('year', last_day) AS integer), 12, 31) AS years_end
          FROM shelters WHERE first_day IS NOT NULL
        ) AS s, generate_series(0, years_end - new_year) AS offsets(n)
      ) AS d
      LEFT JOIN coverage c ON c.shelter = d.shelter AND d.day BETWEEN c.first_day AND c.last_day
      GROUP BY d.shelter, d.day, d.fiscal_year_start
    ) AS days`,
} satisfies WarehouseTable;

const { source, animal_id, name, animal_type, breed, color, sex, neutered, birth_date } = stays.columns;

export const animals = {
  row: 'an animal, as its latest stay describes it',
  columns: {
    shelter,
    source,
    animal_id,
    name,
    animal_type,
    breed,
    color,
    sex,
    neutered,
    birth_date,
    stays: integer('How many stays it has had.'),
    first_day: date('The first known day of its first stay.'),
  },
  sql: `
    SELECT * FROM (
      SELECT *, max(stay_number) OVER animal AS stays,
             min(coalesce(intake_date, outcome_date)) OVER animal AS first_day
      FROM stays
      WINDOW animal AS (PARTITION BY animal_id, source, shelter)
    ) AS visits
    WHERE stay_number = stays`,
} satisfies WarehouseTable;

export const intake_types = {
  row: "one of the shelter's own intake labels, with its category",
  columns: {
    shelter,
    intake_label: dimension('intake_label'),
    intake: dimension('intake'),
    intakes: integer('The intakes that have it.'),
  },
  sql: `
    SELECT shelter, intake_label, intake, count(*) AS intakes
    FROM stays WHERE intake IS NOT NULL GROUP BY 1, 2, 3`,
} satisfies WarehouseTable;

const outcomes = integer('The outcomes that have it.');

export const outcome_types = {
  row: "one of the shelter's own outcome labels in one category, as a subtype can change the category",
  columns: {
    shelter,
    outcome_label: dimension('outcome_label'),
    outcome: dimension('outcome'),
    live: boolean('Whether it is a live outcome. Null where it is not classified.'),
    outcomes,
  },
  sql: `
    SELECT shelter, outcome_label, outcome, count(*) AS outcomes,
           CASE WHEN outcome <> 'unclassified' THEN ${IS_LIVE} END AS live
    FROM stays WHERE outcome IS NOT NULL GROUP BY 1, 2, 3`,
} satisfies WarehouseTable;

export const outcome_subtypes = {
  row: "one of the shelter's own outcome subtypes",
  columns: { shelter, outcome_subtype: dimension('outcome_subtype'), outcomes },
  sql: `
    SELECT shelter, outcome_subtype, count(*) AS outcomes
    FROM stays WHERE outcome_subtype IS NOT NULL GROUP BY 1, 2`,
} satisfies WarehouseTable;
