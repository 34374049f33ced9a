import { knownCategory } from './labels';
import { KINDS, type Records } from './records';
import { labelKey, type Category, type Kind } from './vocabulary';

/** An admin's category for a label: with one subtype (blank is one too), or with any if that is null. */
export interface LabelChoice {
  kind: Kind;
  label: string;
  subtype: string | null;
  category: Category;
  /** The import that it was made with, and is undone with. */
  importNumber?: number | null;
}

export interface LabelCount {
  kind: Kind;
  label: string;
  subtype: string;
  category: Category;
  /** Whether an admin chose the category. */
  chosen: boolean;
  records: number;
}

/** The distinct labels of some records, with their subtypes, and which of them each record has. */
export interface Labelling {
  labels: Omit<LabelCount, 'records'>[];
  ofRecord: Int32Array;
}

export function choiceKey(kind: Kind, label: string, subtype: string | null): string {
  return JSON.stringify([kind, labelKey(label), subtype === null ? null : labelKey(subtype)]);
}

/** A later choice wins over an earlier one for the same label. */
export function classifier(
  choices: readonly LabelChoice[],
): (kind: Kind, label: string, subtype: string) => Labelling['labels'][number] {
  const chosen = new Map(
    choices.map(({ kind, label, subtype, category }) => [choiceKey(kind, label, subtype), category]),
  );
  return (kind, label, subtype) => {
    const known = knownCategory(kind, label, subtype);
    // A choice for the label alone leaves in place what a known subtype says, such as a transfer that is a release.
    const general =
      known === knownCategory(kind, label, '') ? chosen.get(choiceKey(kind, label, null)) : undefined;
    const choice = chosen.get(choiceKey(kind, label, subtype)) ?? general;
    return { kind, label, subtype, category: choice ?? known, chosen: choice !== undefined };
  };
}

export function labelRecords(
  { length, numbers, texts }: Records,
  choices: readonly LabelChoice[],
): Labelling {
  const classify = classifier(choices);
  const labels: Labelling['labels'] = [];
  const positions = new Map<number, number>();
  const ofRecord = new Int32Array(length);
  for (let row = 0; row < length; row++) {
    const [label, subtype] = [texts.label.codes[row], texts.subtype.codes[row]];
    const key = (label * texts.subtype.values.length + subtype) * 2 + numbers.kind[row];
    let position = positions.get(key);
    if (position === undefined) {
      positions.set(key, (position = labels.length));
      labels.push(
        classify(KINDS[numbers.kind[row]], texts.label.values[label], texts.subtype.values[subtype]),
      );
    }
    ofRecord[row] = position;
  }
  return { labels, ofRecord };
}

/** Commonest first. */
export function countLabels({ labels, ofRecord }: Labelling, counts: (row: number) => boolean): LabelCount[] {
  const records = new Int32Array(labels.length);
  for (let row = 0; row < ofRecord.length; row++) if (counts(row)) records[ofRecord[row]]++;
  return labels
    .map((label, position) => ({ ...label, records: records[position] }))
    .filter((label) => label.records > 0)
    .sort((a, b) => b.records - a.records);
}
