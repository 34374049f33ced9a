import { labelChanges, lastChange } from '@/lib/audit/label-changes';
import { KINDS } from '@/lib/domain/records';
import type { Tx } from '../client';
import { loadChoices } from '../imports/label-choices';

/** Type 3 history: gives each row of the label dimensions its previous category, and who changed it. */
export async function writePreviousCategories(tx: Tx, shelterId: number): Promise<void> {
  const changes = labelChanges(await loadChoices(shelterId, tx));
  for (const kind of KINDS.filter((each) => changes.some((change) => change.kind === each))) {
    const rows = await tx.$queryRawUnsafe<{ key: number; label: string; category: string }[]>(
      `SELECT key, coalesce(label, '') AS label, category FROM homeward.dim_${kind}_type WHERE shelter_id = $1`,
      shelterId,
    );
    const changed = rows.flatMap(({ key, ...row }) => {
      const change = lastChange(changes, { kind, ...row });
      return change ? { key, previous: change.previous, actor: change.actor, at: change.createdAt } : [];
    });
    await tx.$executeRawUnsafe(
      `UPDATE homeward.dim_${kind}_type d SET previous_category = c.previous, changed_by = c.actor, changed_at = c.at
       FROM json_to_recordset($2::text::json) AS c (key integer, previous text, actor text, at timestamptz)
       WHERE d.shelter_id = $1 AND d.key = c.key`,
      shelterId,
      JSON.stringify(changed),
    );
  }
}
