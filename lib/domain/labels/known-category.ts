import { type Category, type Kind, valuesOf } from '../vocabulary';
import { KNOWN_LABELS } from './known-labels';
import { wordReader } from './label-words';

interface Entry {
  label: string;
  key: string;
  category: Category;
  /** Whether more words may follow. */
  open: boolean;
}

function entriesOf(kind: Kind): Entry[] {
  const labels = KNOWN_LABELS[kind] as Record<Category, string>;
  return valuesOf(labels).flatMap((category) =>
    labels[category]
      .split(/;\s*/)
      .map((label) => ({ label, key: squash(label), category, open: label.endsWith('*') })),
  );
}

/** Drops case, spacing and punctuation. */
function squash(label: string): string {
  return label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '');
}

const wordsOf = wordReader([...entriesOf('intake'), ...entriesOf('outcome')].map(({ label }) => label));

/** After a known start, these words undo it or point to another category: Adoption Cancelled, RTO - Died. */
const CONTRARY = new Set(
  wordsOf(`pending cancelled canceled cancel void voided failed denied declined refused not no non hold trial list
    candidate scheduled planned possible error return request application event center centre internal transfer
    euthanasia died dead death deceased doa disposal cremated body remains lost missing escaped stolen stray
    snr tnr rtf scrp commcat community colony feral offspring born foster reversed reversal refund refunded fell undone
    withdrawn incomplete unsuccessful attempt attempted appointment meet visit inquiry waiting awaiting ready available
    tbd prep pre`),
);

const ALLOWED_AFTER: Partial<Record<Category, string[]>> = {
  stray: wordsOf('hold'),
  adoption: wordsOf('foster'),
  euthanasia: wordsOf('foster request'),
  died: wordsOf('foster death'),
  community_cat: wordsOf('feral colony stray snr tnr rtf'),
  dead_on_arrival: wordsOf('dead deceased doa disposal cremated body remains request return stray'),
};

/** Whether a label is a known one cut off inside a later word, as narrow columns cut them: RETURN TO O. */
function isCutFrom(known: Entry, key: string): boolean {
  if (key.length < 8 || !known.key.startsWith(key)) return false;
  const words = known.label.split(/[\s/-]+/).map(squash);
  return key.length > words[0].length && words.every((_, count) => words.slice(0, count).join('') !== key);
}

function matcher(kind: Kind): (label: string) => Category | undefined {
  const entries = entriesOf(kind).map((entry) => ({ ...entry, phrase: wordsOf(entry.label).join(' ') }));
  const asWritten = new Map(entries.map(({ key, category }) => [key, category]));
  const whole = new Map(entries.map(({ phrase, category }) => [phrase, category]));
  const starts = new Map(
    entries.filter(({ open }) => open).map(({ phrase, category }) => [phrase, category]),
  );

  const byStart = (words: string[]): Category | undefined => {
    for (let length = Math.min(words.length - 1, 4); length > 0; length--) {
      const category = starts.get(words.slice(0, length).join(' '));
      if (!category) continue;
      const allowed = ALLOWED_AFTER[category] ?? [];
      // Stray/Owner Surrender names two ways of coming in.
      const rival = (word: string): boolean =>
        category === 'stray' && (whole.get(word) ?? category) !== category;
      const undone = words
        .slice(length)
        .some((word) => (CONTRARY.has(word) || rival(word)) && !allowed.includes(word));
      return undone ? undefined : category;
    }
  };
  const byCut = (key: string): Category | undefined => {
    const found = new Set(entries.filter((entry) => isCutFrom(entry, key)).map(({ category }) => category));
    return found.size === 1 ? [...found][0] : undefined;
  };
  // Shelterluv's events are named Intake.Stray and Outcome.Adoption.
  const prefix = new RegExp(`^${kind}\\s*[.:-]`, 'i');
  return (written) => {
    const label = written.replace(prefix, '');
    const exact = asWritten.get(squash(label));
    if (exact) return exact;
    const words = wordsOf(label);
    return whole.get(words.join(' ')) ?? byCut(squash(label)) ?? byStart(words);
  };
}

const MATCHERS = { intake: matcher('intake'), outcome: matcher('outcome') };

/** Some shelters record a community cat's return as a transfer or a return to its owner. */
const FIELD_SUBTYPES: Partial<Record<Category, RegExp>> = {
  transfer: /^(scrp|snr|tnr|rtf|returntofield|shelterneuterreturn|trapneuterreturn)$/,
  return_to_owner: /^comm(unity)?cat$/,
};

/** The category of a shelter's label, before any choice by an admin. */
export function knownCategory(kind: Kind, label: string, subtype: string = ''): Category {
  const category = MATCHERS[kind](label) ?? 'unclassified';
  if (kind === 'intake') return category;
  if (FIELD_SUBTYPES[category]?.test(squash(subtype))) return 'return_to_field';
  const transferredWildlife = squash(label) === 'wildlife' && wordsOf(subtype).join(' ') === 'transfer';
  return transferredWildlife ? 'transfer' : category;
}
