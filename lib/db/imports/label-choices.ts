import type { LabelChoice } from '@/lib/domain/categories';
import { Problem } from '@/lib/domain/problem';
import { CATEGORY_NAMES } from '@/lib/domain/vocabulary';
import { db, type Tx } from '../client';

/** Earliest first, without those of undone imports. */
export function loadChoices(shelterId: number): Promise<LabelChoice[]> {
  return db().$queryRaw<LabelChoice[]>`
    SELECT c.kind, c.label, c.subtype, c.category, c.import_number AS "importNumber"
    FROM homeward.label_choice c
    LEFT JOIN homeward.import_undo u ON (u.shelter_id, u.number) = (c.shelter_id, c.import_number)
    WHERE c.shelter_id = ${shelterId} AND u.number IS NULL
    ORDER BY c.id`;
}

export function checkChoices(choices: readonly LabelChoice[]): void {
  for (const { kind, category } of choices) {
    if (Object.hasOwn(CATEGORY_NAMES[kind], category)) continue;
    const known = Object.keys(CATEGORY_NAMES[kind]).join(', ');
    throw new Problem('unknown_name', `"${category}" is not a category of an ${kind}. Use one of: ${known}.`);
  }
}

export async function storeChoices(
  tx: Tx,
  shelterId: number,
  choices: readonly LabelChoice[],
  importNumber?: number,
): Promise<void> {
  const data = choices.map(({ kind, label, subtype, category }) => ({
    shelterId,
    kind,
    label,
    subtype,
    category,
    importNumber,
  }));
  await tx.labelChoice.createMany({ data });
}
