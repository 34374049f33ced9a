import type { RecordOrigin } from '@/lib/animals/timeline';
import type { Stay } from '@/lib/domain/stays';
import { db } from './client';

/**
 * Where each of an animal's records came from. Its key finds the rows, and its ID confirms them: an import
 * that landed since the snapshot was read may have given the key to another animal.
 */
export function loadOrigins(
  shelterId: number,
  { animalKey, animalId, source }: Pick<Stay, 'animalKey' | 'animalId' | 'source'>,
  withFileNames: boolean,
): Promise<RecordOrigin[]> {
  return db().$queryRaw<RecordOrigin[]>`
    SELECT r.kind, s.stay_number AS "stayNumber", r.import_number AS "importNumber", r.line,
           CASE WHEN ${withFileNames}::boolean THEN i.report -> 'files' -> r.file ->> 'name' END AS file
    FROM homeward.fact_stay s
    JOIN homeward.dim_animal a
      ON (a.shelter_id, a.animal_key, a.version) = (s.shelter_id, s.animal_key, s.animal_version)
    CROSS JOIN LATERAL (VALUES ('intake', s.intake_import, s.intake_file, s.intake_line),
                               ('outcome', s.outcome_import, s.outcome_file, s.outcome_line))
      AS r (kind, import_number, file, line)
    JOIN homeward.staged_import i ON (i.shelter_id, i.number) = (s.shelter_id, r.import_number)
    WHERE s.shelter_id = ${shelterId} AND s.animal_key = ${animalKey}
      AND a.animal_id = ${animalId} AND a.source = ${source}
    ORDER BY s.stay_number, r.kind`;
}
