import { choiceKey, classifier, type LabelChoice } from '@/lib/domain/categories';
import { CATEGORY_NAMES, type Category, type Kind } from '@/lib/domain/vocabulary';

export interface StoredChoice extends LabelChoice {
  id: number;
  /** Null for a choice made before these were kept. */
  actor: string | null;
  createdAt: Date | null;
}

export interface LabelChange extends StoredChoice {
  previous: Category;
}

/**
 * The choices that gave a label another category, earliest first. The previous category is worked out and not
 * stored, so that it stays true when an import, and the choices made with it, are undone.
 */
export function labelChanges(choices: readonly StoredChoice[]): LabelChange[] {
  const earlierOfLabel = new Map<string, StoredChoice[]>();
  return choices.flatMap((choice) => {
    const { kind, label, subtype, category } = choice;
    const key = choiceKey(kind, label, null);
    const earlier = earlierOfLabel.get(key) ?? [];
    earlierOfLabel.set(key, [...earlier, choice]);
    const previous = classifier(earlier)(kind, label, subtype ?? '').category;
    return previous === category ? [] : { ...choice, previous };
  });
}

/** The latest change that put a label, or one of its subtypes, in a category and still stands. */
export function lastChange(
  changes: readonly LabelChange[],
  { kind, label, category }: { kind: Kind; label: string; category: string },
): LabelChange | undefined {
  const key = choiceKey(kind, label, null);
  const own = changes.filter((change) => choiceKey(change.kind, change.label, null) === key);
  const latest = new Map(own.map((change) => [choiceKey(kind, label, change.subtype), change]));
  const standing = new Set(latest.values());
  return own.findLast((change) => change.category === category && standing.has(change));
}

export function categoryName(kind: Kind, category: Category): string {
  return CATEGORY_NAMES[kind][category] ?? category;
}

export function describeLabelChange({ kind, label, subtype, previous, category }: LabelChange): string {
  const named = (noun: string, text: string): string => (text ? `${noun} “${text}”` : `blank ${noun}`);
  const subject =
    named(`${kind} label`, label) + (subtype === null ? '' : ` with the ${named('subtype', subtype)}`);
  return `Changed the ${subject} from “${categoryName(kind, previous)}” to “${categoryName(kind, category)}”.`;
}
