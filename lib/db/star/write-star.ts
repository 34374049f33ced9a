import { gather, NONE, rowsWhere } from '@/lib/domain/columns';
import { spanOfMinutes } from '@/lib/domain/coverage';
import type { Corrections } from '@/lib/domain/history/corrections';
import type { Revision } from '@/lib/domain/history/revise';
import { firstKnownDay, nightsOfStays, type Stays } from '@/lib/domain/stays';
import type { DaySpan } from '@/lib/domain/time';
import type { Tx } from '../client';
import { insertColumns, integerArray, type Column } from './insert-columns';
import { LABEL_DIMENSIONS, syncDimension } from './label-dimensions';
import { writePreviousCategories } from './previous-categories';

export interface StarRevision extends Pick<Revision, 'removedKeys' | 'added' | 'stays'> {
  corrections: Corrections;
}

const DESCRIPTION = ['name', 'animal_type', 'breed', 'color', 'sex', 'neutered'] as const;

/** Writes a version for each stay that describes its animal anew, and gives each stay's version. */
async function insertAnimals(
  tx: Tx,
  shelterId: number,
  { length, numbers, texts }: Stays,
): Promise<Int32Array> {
  const versions = new Int32Array(length);
  const description = DESCRIPTION.map((name) => texts[name].codes);
  const firsts = rowsWhere(length, (row) => {
    const before = numbers.stayNumber[row] === 1 ? 0 : versions[row - 1];
    const isNew = before === 0 || description.some((codes) => codes[row] !== codes[row - 1]);
    versions[row] = before + Number(isNew);
    return isNew;
  });
  const version = gather(versions, firsts);
  const from = firsts.map((row) => firstKnownDay(numbers.intakeAt[row], numbers.outcomeAt[row]));
  const text = (name: keyof typeof texts): Column => ({
    ...texts[name],
    codes: gather(texts[name].codes, firsts),
  });
  await insertColumns(tx, 'dim_animal', shelterId, firsts.length, {
    animal_key: gather(numbers.animalKey, firsts),
    version,
    source: text('source'),
    animal_id: text('animalId'),
    ...Object.fromEntries(DESCRIPTION.map((name) => [name, text(name)])),
    valid_from: { as: 'date', integers: from },
    valid_to: { as: 'date', integers: from.map((_, at) => (version[at + 1] > 1 ? from[at + 1] : NONE)) },
  });
  return versions;
}

function insertCorrections(
  tx: Tx,
  shelterId: number,
  { length, numbers, texts }: Corrections,
): Promise<void> {
  return insertColumns(tx, 'dim_animal_corrected', shelterId, length, {
    ...texts,
    animal_key: numbers.animalKey,
    version: numbers.version,
    record_date: { as: 'date', integers: numbers.recordDay },
    from_import: numbers.fromImport,
    to_import: numbers.toImport,
  });
}

export async function insertDates(tx: Tx, span: DaySpan): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO homeward.dim_date (date, year, quarter, month, day, weekday, week)
    SELECT date, extract(year FROM date), extract(quarter FROM date), extract(month FROM date),
           extract(day FROM date), extract(isodow FROM date), date_trunc('week', date::timestamp)
    FROM (SELECT date 'epoch' + generate_series(${span.from}::integer, ${span.to}::integer) AS date) AS days
    ON CONFLICT DO NOTHING`;
}

/** Gives the number of stays that went. */
async function deleteAnimals(tx: Tx, shelterId: number, keys: Int32Array): Promise<number> {
  if (keys.length === 0) return 0;
  const literal = integerArray(keys);
  // The keys must reach the planner as a constant array, which it hashes. Cast from text, they are parsed for each row.
  const deleteFrom = (table: string): Promise<number> =>
    tx.$executeRawUnsafe(
      `DELETE FROM homeward.${table} WHERE shelter_id = $1 AND animal_key = ANY($2::integer[])`,
      shelterId,
      literal,
    );
  await deleteFrom('dim_animal');
  await deleteFrom('dim_animal_corrected');
  return deleteFrom('fact_stay');
}

export async function clearStar(tx: Tx, shelterId: number): Promise<void> {
  await tx.stay.deleteMany({ where: { shelterId } });
  await tx.animal.deleteMany({ where: { shelterId } });
  await tx.correctedAnimal.deleteMany({ where: { shelterId } });
}

/** Replaces the touched animals' rows in the star schema, and gives the number of old stays that went. */
export async function writeStar(tx: Tx, shelterId: number, revision: StarRevision): Promise<number> {
  const { stays, origins } = revision.added;
  const { numbers, texts } = stays;
  const deleted = await deleteAnimals(tx, shelterId, revision.removedKeys);
  const keys: Record<string, Column> = { animal_version: await insertAnimals(tx, shelterId, stays) };
  for (const [name, dimension] of Object.entries(LABEL_DIMENSIONS)) {
    keys[name] = await syncDimension(tx, shelterId, dimension, revision.stays, stays);
  }
  await insertColumns(tx, 'fact_stay', shelterId, stays.length, {
    animal_key: numbers.animalKey,
    stay_number: numbers.stayNumber,
    ...keys,
    status: texts.status,
    intake_at: { as: 'timestamp', integers: numbers.intakeAt },
    outcome_at: { as: 'timestamp', integers: numbers.outcomeAt },
    days: nightsOfStays(stays),
    birth_date: { as: 'date', integers: numbers.birthDay },
    age_group: texts.age_group,
    condition: texts.condition,
    arrived_dead: { as: 'boolean', integers: numbers.arrivedDead },
    returned: { as: 'boolean', integers: numbers.returned },
    intake_import: origins.intake.importNumber,
    intake_file: origins.intake.file,
    intake_line: origins.intake.line,
    outcome_import: origins.outcome.importNumber,
    outcome_file: origins.outcome.file,
    outcome_line: origins.outcome.line,
  });
  await insertCorrections(tx, shelterId, revision.corrections);
  await writePreviousCategories(tx, shelterId);
  const span = spanOfMinutes(numbers.intakeAt, numbers.outcomeAt);
  if (span) await insertDates(tx, span);
  return deleted;
}
