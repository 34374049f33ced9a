import type { LabelChoice } from '@/lib/domain/categories';
import { Problem } from '@/lib/domain/problem';
import { CATEGORY_NAMES, labelKey, type Category, type Kind } from '@/lib/domain/vocabulary';
import { db, type Tx } from '../client';

/** No label's key holds an underscore, so this can't be one. */
const ANY_SUBTYPE = '_';

export async function loadChoices(shelterId: number): Promise<LabelChoice[]> {
  const stored = await db().labelChoice.findMany({ where: { shelterId } });
  return stored.map(({ kind, labelKey: label, subtypeKey, category }) => ({
    kind: kind as Kind,
    label,
    subtype: subtypeKey === ANY_SUBTYPE ? null : subtypeKey,
    category: category as Category,
  }));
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
): Promise<void> {
  for (const { kind, label, subtype, category } of choices) {
    const id = {
      shelterId,
      kind,
      labelKey: labelKey(label),
      subtypeKey: subtype === null ? ANY_SUBTYPE : labelKey(subtype),
    };
    await tx.labelChoice.upsert({
      where: { shelterId_kind_labelKey_subtypeKey: id },
      create: { ...id, category },
      update: { category },
    });
  }
}
