import type { AnimalGroup, StarFacts, StayGroup } from '@/lib/checks/evidence';
import { NONE, rowsWhere } from '@/lib/domain/columns';
import { spanOfMinutes } from '@/lib/domain/coverage';
import type { Stays } from '@/lib/domain/stays';
import { dayOf } from '@/lib/domain/time';
import type { Tx } from '../client';
import { integerArray } from '../star/insert-columns';

function groupStays(tx: Tx, shelterId: number, firstKey: number): Promise<StayGroup[]> {
  return tx.$queryRaw`
    WITH standing AS (
      SELECT number FROM homeward.staged_import WHERE shelter_id = ${shelterId}
      EXCEPT SELECT number FROM homeward.import_undo WHERE shelter_id = ${shelterId}
    ), alike AS (
      SELECT status, age_group, intake_type_key, outcome_type_key, outcome_subtype_key, intake_import, outcome_import,
             days < 0 AS negative, count(*)::integer AS stays, coalesce(sum(days), 0)::float8 AS nights
      FROM homeward.fact_stay WHERE shelter_id = ${shelterId} AND animal_key >= ${firstKey}
      GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
    )
    SELECT status, age_group,
           CASE WHEN intake_type_key IS NULL THEN '' ELSE i.category END AS intake,
           CASE WHEN outcome_type_key IS NULL THEN '' ELSE o.category END AS outcome,
           outcome_subtype_key IS NOT NULL AND u.key IS NULL AS "lacksSubtype",
           (intake_import NOT IN (TABLE standing) OR outcome_import NOT IN (TABLE standing)) IS TRUE AS "lacksImport",
           negative IS NOT NULL AS "hasDays", negative IS TRUE AS negative,
           sum(stays)::integer AS stays, sum(nights) AS nights
    FROM alike
    LEFT JOIN homeward.dim_intake_type i ON i.shelter_id = ${shelterId} AND i.key = intake_type_key
    LEFT JOIN homeward.dim_outcome_type o ON o.shelter_id = ${shelterId} AND o.key = outcome_type_key
    LEFT JOIN homeward.dim_outcome_subtype u ON u.shelter_id = ${shelterId} AND u.key = outcome_subtype_key
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8`;
}

function groupAnimals(tx: Tx, shelterId: number, firstKey: number): Promise<AnimalGroup[]> {
  return tx.$queryRaw`
    SELECT animal_type, sex, neutered, count(*) FILTER (WHERE version = 1)::integer AS "firstVersions",
           count(*) FILTER (WHERE valid_to IS NULL)::integer AS "currentVersions"
    FROM homeward.dim_animal WHERE shelter_id = ${shelterId} AND animal_key >= ${firstKey}
    GROUP BY 1, 2, 3`;
}

function daysNamedBy({ numbers: { intakeAt, outcomeAt } }: Stays): Int32Array {
  const { from, to } = spanOfMinutes(intakeAt, outcomeAt) ?? { from: 1, to: 0 };
  const named = new Uint8Array(to - from + 1);
  for (const minutes of [intakeAt, outcomeAt])
    for (let row = 0; row < minutes.length; row++)
      if (minutes[row] !== NONE) named[dayOf(minutes[row]) - from] = 1;
  return rowsWhere(named.length, (offset) => named[offset] === 1).map((offset) => from + offset);
}

async function countFaults(
  tx: Tx,
  shelterId: number,
  firstKey: number,
  expected: Stays,
): Promise<Omit<StarFacts, 'stays' | 'animals'>> {
  const days = integerArray(daysNamedBy(expected));
  const [faults] = await tx.$queryRaw<Awaited<ReturnType<typeof countFaults>>[]>`
    SELECT count(*) FILTER (WHERE a.version IS NULL)::integer AS "staysWithoutAnimal",
           count(*) FILTER (WHERE s.version IS NULL)::integer AS "animalsWithoutStay",
           (SELECT count(*)::integer FROM (
              SELECT date 'epoch' + unnest(${days}::text::integer[])
              EXCEPT SELECT date FROM homeward.dim_date) AS missing) AS "missingDates",
           (SELECT (count(*) - count(DISTINCT labels))::integer FROM (
              SELECT 1, label, category FROM homeward.dim_intake_type WHERE shelter_id = ${shelterId}
              UNION ALL SELECT 2, label, category FROM homeward.dim_outcome_type WHERE shelter_id = ${shelterId}
              UNION ALL SELECT 3, subtype, '' FROM homeward.dim_outcome_subtype WHERE shelter_id = ${shelterId}
            ) AS labels) AS "repeatedLabels"
    FROM (SELECT animal_key, animal_version AS version FROM homeward.fact_stay
          WHERE shelter_id = ${shelterId} AND animal_key >= ${firstKey}) AS s
    FULL JOIN (SELECT animal_key, version FROM homeward.dim_animal
               WHERE shelter_id = ${shelterId} AND animal_key >= ${firstKey}) AS a
      ON (a.animal_key, a.version) = (s.animal_key, s.version)`;
  return faults;
}

/** Of the animals from `firstKey` on, whose stays should be `expected`. */
export async function readStarFacts(
  tx: Tx,
  shelterId: number,
  firstKey: number,
  expected: Stays,
): Promise<StarFacts> {
  // The statistics don't know of rows just written, so the planner expects one and would sort or loop over millions.
  await tx.$executeRaw`
    SELECT set_config('enable_sort', 'off', true), set_config('enable_nestloop', 'off', true),
           set_config('jit', 'off', true), set_config('work_mem', '16MB', true)`;
  return {
    stays: await groupStays(tx, shelterId, firstKey),
    animals: await groupAnimals(tx, shelterId, firstKey),
    ...(await countFaults(tx, shelterId, firstKey, expected)),
  };
}
