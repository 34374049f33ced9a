import type { StoredChoice } from '@/lib/audit/label-changes';
import type { LabelChoice } from '@/lib/domain/categories';
import { Problem } from '@/lib/domain/problem';
import { CATEGORY_NAMES } from '@/lib/domain/vocabulary';
import { db, type Tx } from '../client';

/** Earliest first, without those of undone imports. */
export function loadChoices(shelterId: number, tx: Tx = db()): Promise<StoredChoice[]> {
  return tx.$queryRaw<StoredChoice[]>`
    SELECT c.id, c.kind, c.label, c.subtype, c.category, c.import_number AS "importNumber",
           coalesce(c.actor, i.actor) AS actor, coalesce(c.created_at, i.created_at) AS "createdAt"
    FROM homeward.label_choice c
    LEFT JOIN homeward.staged_import i ON (i.shelter_id, i.number) = (c.shelter_id, c.import_number)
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

/** `by` is the number of the import that they were made with, or else who made them. */
export async function storeChoices(
  tx: Tx,
  shelterId: number,
  choices: readonly LabelChoice[],
  by: number | string,
): Promise<void> {
  const made = typeof by === 'number' ? { importNumber: by } : { actor: by, createdAt: new Date() };
  const data = choices.map(({ kind, label, subtype, category }) => ({
    shelterId,
    kind,
    label,
    subtype,
    category,
    ...made,
  }));
  await tx.labelChoice.createMany({ data });
}
