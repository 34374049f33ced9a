import { byName, countCodes, mapText, type TextColumn } from '../columns';
import type { Records } from '../records';
import { labelKey } from '../vocabulary';
import type { Batch } from './batch';

const SPELLED = ['label', 'subtype', 'breed', 'color', 'condition'] as const;

/** For each column, the one spelling shown for each label key. */
export type Spellings = Record<(typeof SPELLED)[number], Map<string, string>>;

/** One change asks several times. */
const rankings = new WeakMap<TextColumn, string[]>();

function commonestFirst(column: TextColumn): string[] {
  const known = rankings.get(column);
  if (known) return known;
  const [counts, { values }] = [countCodes(column), column];
  const ranking = [...values.keys()].sort((a, b) => counts[b] - counts[a]).map((code) => values[code]);
  rankings.set(column, ranking);
  return ranking;
}

/** The commonest spelling in the earliest import that has the label, so that a new import renames nothing. */
export function spellingsOf(batches: readonly Batch[]): Spellings {
  return byName(SPELLED, (column) => {
    const spellings = new Map([['', '']]);
    for (const { records } of batches) {
      for (const spelling of commonestFirst(records.texts[column])) {
        const key = labelKey(spelling);
        if (!spellings.has(key)) spellings.set(key, spelling);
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
