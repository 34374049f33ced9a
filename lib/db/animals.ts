import type { RecordOrigin } from '@/lib/animals/timeline';
import type { StoredVersions } from '@/lib/animals/versions';
import type { Stay } from '@/lib/domain/stays';
import { db, Prisma } from './client';

/**
 * Its key finds an animal's rows, and its ID confirms them: an import that landed since the snapshot was read may
 * have given the key to another animal.
 */
type Animal = Pick<Stay, 'animalKey' | 'animalId' | 'source'>;

/** Where each of an animal's records came from. */
export function loadOrigins(
  shelterId: number,
  { animalKey, animalId, source }: Animal,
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

export async function loadVersions(
  shelterId: number,
  { animalKey, animalId, source }: Animal,
): Promise<StoredVersions> {
  const animal = Prisma.sql`
    a.shelter_id = ${shelterId} AND a.animal_key = ${animalKey} AND a.animal_id = ${animalId} AND a.source = ${source}`;
  const [visits, corrected] = await Promise.all([
    db().$queryRaw<StoredVersions['visits']>`
      SELECT name, breed, neutered, valid_from - date 'epoch' AS "from"
      FROM homeward.dim_animal a WHERE ${animal} ORDER BY version`,
    db().$queryRaw<StoredVersions['corrected']>`
      SELECT c.name, c.breed, c.neutered, c.record_date - date 'epoch' AS "recordDay", c.to_import AS "toImport",
             f.created_at AS "from", t.created_at AS "to"
      FROM homeward.dim_animal a
      JOIN homeward.dim_animal_corrected c USING (shelter_id, animal_key)
      JOIN homeward.staged_import f ON (f.shelter_id, f.number) = (c.shelter_id, c.from_import)
      JOIN homeward.staged_import t ON (t.shelter_id, t.number) = (c.shelter_id, c.to_import)
      WHERE ${animal} AND a.version = 1 ORDER BY c.version`,
  ]);
  return { visits, corrected };
}
