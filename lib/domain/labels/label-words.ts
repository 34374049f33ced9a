import { distance } from 'fastest-levenshtein';

/** Each line is one word: its usual form, then its other forms and the ways that shelters shorten it. */
const FORMS = [
  'adoption adopt adopted adoptions adpt adptd adptn adop',
  'euthanasia euthanize euthanized euthanise euthanised euthanization euthanatized euth euthd euthed',
  'transfer transferred transfered transfers xfer trans trnsfr tfr trf',
  'transport transported',
  'return returned returns ret retn rtn rtrn',
  'surrender surrendered surrenders sur surr surndr srndr',
  'relinquished relinquish relinquishment',
  'owner owners own ownr',
  'request requested req rqst',
  'disposal disposed dispose dispos dispo',
  'confiscate confiscated confiscation',
  'seized seize seizure',
  'reclaimed reclaim',
  'redeemed redeem',
  'released release',
  'relocate relocated relocation',
  'escaped escape esc',
  'abandoned abandon abandonment',
  'quarantine quarantined',
  'impound impounded',
  'foster fostered',
  'stray strays stry',
  'assist assistance asst',
  'public pub',
  'trap trapped',
  'neuter neutered',
  'spay spayed',
  'vaccinate vaccinated',
  'expired exp',
  'community comm',
  'duplicate dup dupe',
  'program programme',
].map((line) => line.split(' '));

const FILLERS = new Set(['to', 'the', 'of', 'by', 'for', 'a', 'an', 'and', 'or']);

/** Real words that are one slip away from a known one, or the start of one, and mean something else. */
const NOT_SLIPS = [
  'created',
  'interned',
  'inter',
  'adopter',
  'resume',
  'miss',
  'disp',
  'treat',
  'straw',
  'wild',
];

const SHORTEST_TRUNCATION = 4;
const LONGEST_WORD = 24;

function split(label: string): string[] {
  const words = label
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  return (words ?? []).filter((word) => !FILLERS.has(word));
}

function isSlip(word: string, known: string): boolean {
  if (word.length < 5 || known.length < 5 || word[0] !== known[0]) return false;
  const edits = distance(word, known);
  if (edits !== 2) return edits === 1;
  const swapped = [...word].sort().join('') === [...known].sort().join('');
  return swapped || Math.min(word.length, known.length) >= 9;
}

/** Makes a function that gives a label's words in their usual forms. A word in doubt is kept as written. */
export function wordReader(knownLabels: readonly string[]): (label: string) => string[] {
  const usual = new Map([...knownLabels.flatMap(split), ...NOT_SLIPS].map((word) => [word, word]));
  for (const forms of FORMS) for (const form of forms) usual.set(form, forms[0]);

  const onlyMatch = (matches: (known: string) => boolean): string | undefined => {
    const found = new Set([...usual].filter(([known]) => matches(known)).map(([, word]) => word));
    return found.size === 1 ? [...found][0] : undefined;
  };
  const mend = (word: string): string | undefined => {
    if (word.length < SHORTEST_TRUNCATION || word.length > LONGEST_WORD) return undefined;
    return onlyMatch((known) => known.startsWith(word)) ?? onlyMatch((known) => isSlip(word, known));
  };
  return (label) => split(label).map((word) => usual.get(word) ?? mend(word) ?? word);
}
