import { perSnapshot, type Snapshot } from '@/lib/analytics/snapshot';

export type Searched = 'animalId' | 'name';

const NOT_ASCII = /[^ -~]/;

/** Without case or accents, and with a phone's curly apostrophe made straight. */
function plain(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

/** A column's distinct values as they are searched and sorted, by code. */
export const plainValues = perSnapshot(({ stays }, column: Searched): string[] =>
  stays.texts[column].values.map(plain),
);

function matcher(snapshot: Snapshot, column: Searched, wanted: string): (row: number) => boolean {
  const values = plainValues(snapshot, column);
  const { codes } = snapshot.stays.texts[column];
  const found = new Uint8Array(values.length);
  for (let code = 1; code < values.length; code++) if (values[code].includes(wanted)) found[code] = 1;
  return (row) => found[codes[row]] === 1;
}

/** Whether a stay's animal has the text anywhere in its ID or its name. */
export function searchStays(snapshot: Snapshot, text: string): (row: number) => boolean {
  const [byId, byName] = [matcher(snapshot, 'animalId', plain(text)), matcher(snapshot, 'name', plain(text))];
  return (row) => byId(row) || byName(row);
}
