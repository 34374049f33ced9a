import { concatTables, tableFromRows } from '@/lib/domain/columns';
import { inDayOrder } from '@/lib/domain/history/revise';
import { STAY_SHAPE, type Stay, type Stays } from '@/lib/domain/stays';
import type { Tx } from '../client';

const ANIMALS_A_PAGE = 50_000;

/** Reads a shelter's stays back from the star schema, to rebuild its snapshot. */
export async function readStays(tx: Tx, shelterId: number): Promise<Stays> {
  const { _max } = await tx.stay.aggregate({ where: { shelterId }, _max: { animalKey: true } });
  // Until the statistics know of a new shelter, the planner expects one row and would join in quadratic time.
  await tx.$executeRaw`SET LOCAL enable_nestloop = off`;
  const pages: Stays[] = [];
  for (let after = 0; after < (_max.animalKey ?? 0); after += ANIMALS_A_PAGE) {
    const rows = await tx.$queryRaw<Partial<Stay>[]>`
      SELECT s.animal_key AS "animalKey", s.stay_number AS "stayNumber",
             (extract(epoch FROM s.intake_at) / 60)::integer AS "intakeAt",
             (extract(epoch FROM s.outcome_at) / 60)::integer AS "outcomeAt",
             s.birth_date - date 'epoch' AS "birthDay", s.arrived_dead::integer AS "arrivedDead",
             s.returned::integer AS returned, s.status, s.age_group, s.condition,
             a.animal_id AS "animalId", a.name, a.source, a.animal_type, a.breed, a.color, a.sex, a.neutered,
             i.category AS intake, i.label AS intake_label,
             o.category AS outcome, o.label AS outcome_label, u.subtype AS outcome_subtype
      FROM homeward.fact_stay s
      JOIN homeward.dim_animal a
        ON (a.shelter_id, a.animal_key, a.version) = (s.shelter_id, s.animal_key, s.animal_version)
      LEFT JOIN homeward.dim_intake_type i ON (i.shelter_id, i.key) = (s.shelter_id, s.intake_type_key)
      LEFT JOIN homeward.dim_outcome_type o ON (o.shelter_id, o.key) = (s.shelter_id, s.outcome_type_key)
      LEFT JOIN homeward.dim_outcome_subtype u ON (u.shelter_id, u.key) = (s.shelter_id, s.outcome_subtype_key)
      WHERE s.shelter_id = ${shelterId} AND s.animal_key > ${after} AND s.animal_key <= ${after + ANIMALS_A_PAGE}`;
    pages.push(tableFromRows(STAY_SHAPE, rows));
  }
  return inDayOrder(concatTables(STAY_SHAPE, pages));
}
