import { byName, mapText } from '../columns';
import type { Records } from '../records';
import { labelKey } from '../vocabulary';
import type { Batch } from './batch';

const SPELLED = ['label', 'subtype', 'breed', 'color', 'condition'] as const;

/** For each column, the one spelling shown for each label key. */
export type Spellings = Record<(typeof SPELLED)[number], Map<string, string>>;

/** The commonest spelling in the earliest import that has the label, so that a new import renames nothing. */
export function spellingsOf(batches: readonly Batch[]): Spellings {
  return byName(SPELLED, (column) => {
    const spellings = new Map([['', '']]);
    for (const { records } of batches) {
      const { codes, values } = records.texts[column];
      const counts = new Int32Array(values.length);
      for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
      for (const code of [...values.keys()].sort((a, b) => counts[b] - counts[a])) {
        if (!spellings.has(labelKey(values[code]))) spellings.set(labelKey(values[code]), values[code]);
      }
    }
    return spellings;
  });
}

export function respell(records: Records, spellings: Spellings): Records {
  const respelled = byName(SPELLED, (column) =>
    mapText(records.texts[column], (value) => spellings[column].get(labelKey(value)) ?? value),
  );
  return { ...records, texts: { ...records.texts, ...respelled } };
}

export function renamesAny(before: Spellings, after: Spellings): boolean {
  return SPELLED.some((column) =>
    [...after[column]].some(([key, text]) => (before[column].get(key) ?? text) !== text),
  );
}
