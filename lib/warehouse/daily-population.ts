import { ANIMAL_TYPE_NAMES, valuesOf } from '@/lib/domain/vocabulary';
import { dimension } from './base-tables';
import { date, integer, shelter, type WarehouseTable } from './table';

const TYPES = valuesOf(ANIMAL_TYPE_NAMES).map((type) => `('${type}')`);

const WAS_IN_CARE = `status <> 'outcome_missing' AND outcome IS DISTINCT FROM 'dead_on_arrival'`;

/** Each end of each stay, summed by day. `found` ends the first stay of an animal that never came in. */
const MOVES = `
  SELECT shelter, source, animal_type, CASE WHEN step = 1 THEN intake_date ELSE outcome_date END AS "day",
         count(*) FILTER (WHERE step = 1 AND intake IS NOT NULL) AS intakes,
         count(*) FILTER (WHERE step = -1) AS outcomes,
         sum(step) FILTER (WHERE intake_date IS NOT NULL AND ${WAS_IN_CARE}) AS gained,
         count(*) FILTER (WHERE intake_date IS NULL AND stay_number = 1 AND ${WAS_IN_CARE}) AS found,
         CAST(NULL AS integer) AS kinds
  FROM stays JOIN (VALUES (1), (-1)) AS ends(step)
    ON CASE WHEN step = 1 THEN intake_date ELSE outcome_date END IS NOT NULL
  GROUP BY 1, 2, 3, 4`;

const [INTAKES, OUTCOMES, WINDOW, CENSUS] = [1, 2, 4, 8];

/** Each day that a source covers, with a bit for each way in which it does. */
const COVERED_DAYS = `
  SELECT shelter, source, animal_type, day, 0, 0, 0, 0, kinds
  FROM (
    SELECT shelter, source, first_day + CAST(n AS integer) AS "day",
           bit_or(CASE kind WHEN 'intakes' THEN ${INTAKES} WHEN 'outcomes' THEN ${OUTCOMES}
                            WHEN 'window' THEN ${WINDOW} ELSE ${CENSUS} END) AS kinds
    FROM coverage, generate_series(0, last_day - first_day) AS offsets(n)
    GROUP BY 1, 2, 3
  ) AS covered, (VALUES ${TYPES.join(', ')}) AS types(animal_type)`;

/** A count of records is 0 only on a day that their files cover. */
function recordsOrNull(column: string, bit: number): string {
  return `CASE WHEN sum(${column}) > 0 OR bit_or(kinds) & ${bit} > 0 THEN sum(${column}) END AS ${column}`;
}

export const daily_population = {
  row: 'a day and an animal type. A day that has no record and that no file covers has no row',
  columns: {
    shelter,
    day: date('The day.'),
    animal_type: dimension('animal_type'),
    in_care: integer(
      'Animals in care at the close of the day, foster homes included. Null unless both intakes and outcomes are covered.',
    ),
    intakes: integer('Intakes on the day. Null where there are none and the files do not cover it.'),
    outcomes: integer('Outcomes on the day, likewise.'),
  },
  // A running sum, so that the work grows with the stays plus the days and never with their product.
  sql: `
    SELECT shelter, day, animal_type,
           sum(in_care) FILTER (WHERE kinds & ${CENSUS} > 0) AS in_care,
           ${recordsOrNull('intakes', INTAKES)}, ${recordsOrNull('outcomes', OUTCOMES)}
    FROM (
      SELECT shelter, day, animal_type, intakes, outcomes, kinds,
             sum(gained - found) OVER (herd ORDER BY day) + sum(found) OVER herd AS in_care
      FROM (
        SELECT shelter, source, animal_type, day, max(kinds) AS kinds,
               CAST(sum(intakes) AS integer) AS intakes, CAST(sum(outcomes) AS integer) AS outcomes,
               CAST(coalesce(sum(gained), 0) AS integer) AS gained,
               CAST(CASE WHEN max(kinds) & ${WINDOW} > 0 THEN sum(found) ELSE 0 END AS integer) AS found
        FROM (${MOVES} UNION ALL ${COVERED_DAYS}) AS parts
        GROUP BY 1, 2, 3, 4
      ) AS by_source
      WINDOW herd AS (PARTITION BY shelter, source, animal_type)
    ) AS counted
    GROUP BY 1, 2, 3`,
} satisfies WarehouseTable;
