import { perSnapshot, type Snapshot } from '@/lib/analytics/snapshot';

export type Searched = 'animalId' | 'name';

/** No stored text holds it. */
const END = '\0';
const NOT_ASCII = /[^\0-~]/;

/** Without case or accents, and with a phone's curly apostrophe made straight. */
export function plain(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

/** A column's distinct values as one text, which is searched far sooner than each alone, and where each ends. */
const searchedOf = perSnapshot(({ stays }, column: Searched): { text: string; ends: Int32Array } => {
  const { values } = stays.texts[column];
  const [text, ends] = [plain(values.join(END) + END), new Int32Array(values.length)];
  for (let code = 1; code < ends.length; code++) ends[code] = text.indexOf(END, ends[code - 1] + 1);
  return { text, ends };
});

/** 1 for the code of each value that holds the text. */
function codesHolding(snapshot: Snapshot, column: Searched, wanted: string): Uint8Array {
  const { text, ends } = searchedOf(snapshot, column);
  const found = new Uint8Array(ends.length);
  if (wanted.includes(END)) return found;
  for (
    let code = 1, at = text.indexOf(wanted, 1);
    at >= 0 && at < text.length;
    at = text.indexOf(wanted, ends[code] + 1)
  ) {
    while (ends[code] < at) code++;
    found[code] = 1;
  }
  return found;
}

/** Whether a stay's animal has the text anywhere in its ID or its name. */
export function searchStays(snapshot: Snapshot, text: string): (row: number) => boolean {
  const [ids, names] = [snapshot.stays.texts.animalId.codes, snapshot.stays.texts.name.codes];
  const [byId, byName] = [
    codesHolding(snapshot, 'animalId', plain(text)),
    codesHolding(snapshot, 'name', plain(text)),
  ];
  return (row) => byId[ids[row]] === 1 || byName[names[row]] === 1;
}
