import type { LabelChoice, LabelCount } from '@/lib/domain/categories';
import { knownCategory } from '@/lib/domain/labels';
import { labelKey, type Category, type Kind } from '@/lib/domain/vocabulary';

/** A label with those of its subtypes that share one category. */
export interface LabelGroup {
  kind: Kind;
  label: string;
  category: Category;
  records: number;
  subtypes: { subtype: string; records: number }[];
  /** The subtypes that a new category must be stored for. Null covers those not met yet. */
  reach: (string | null)[];
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

function recordsOf(counts: readonly LabelCount[]): number {
  return counts.reduce((sum, count) => sum + count.records, 0);
}

/** Whether its subtype adds nothing to what the label is known to mean. */
function isOrdinary({ kind, label, subtype }: LabelCount): boolean {
  return knownCategory(kind, label, subtype) === knownCategory(kind, label, '');
}

function toGroup(counts: LabelCount[], wholeLabel: LabelCount[]): LabelGroup {
  const { kind, label, category } = counts[0];
  const ordinary = wholeLabel.filter(isOrdinary);
  const speaksForLabel = ordinary.length > 0 && ordinary.every((count) => count.category === category);
  const named = counts.filter((count) => !speaksForLabel || count.chosen || !isOrdinary(count));
  return {
    kind,
    label,
    category,
    records: recordsOf(counts),
    subtypes: groupBy(counts, (count) => labelKey(count.subtype)).map((same) => ({
      subtype: same[0].subtype,
      records: recordsOf(same),
    })),
    reach: [...(speaksForLabel ? [null] : []), ...new Set(named.map((count) => count.subtype))],
  };
}

/** Commonest first, each under its commonest spelling. */
export function groupLabels(counts: readonly LabelCount[]): LabelGroup[] {
  return groupBy(counts, ({ kind, label }) => `${kind} ${labelKey(label)}`)
    .flatMap((wholeLabel) =>
      groupBy(wholeLabel, (count) => count.category).map((same) => toGroup(same, wholeLabel)),
    )
    .sort((a, b) => b.records - a.records);
}

/** One choice for each label and subtype: the latest. */
export function latestChoices(choices: readonly LabelChoice[]): LabelChoice[] {
  const keyOf = ({ kind, label, subtype }: LabelChoice): string =>
    JSON.stringify([kind, labelKey(label), subtype && labelKey(subtype)]);
  return [...new Map(choices.map((choice) => [keyOf(choice), choice])).values()];
}
