import { type Category, type Kind, valuesOf } from '../vocabulary';
import { KNOWN_LABELS } from './known-labels';
import { wordReader } from './label-words';

interface Entry {
  label: string;
  category: Category;
  /** Whether more words may follow. */
  open: boolean;
}

function entriesOf(kind: Kind): Entry[] {
  const labels = KNOWN_LABELS[kind] as Record<Category, string>;
  return valuesOf(labels).flatMap((category) =>
    labels[category].split(/;\s*/).map((label) => ({ label, category, open: label.endsWith('*') })),
  );
}

/** Drops case, spacing and punctuation. */
function squash(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\d]+/gu, '');
}

const wordsOf = wordReader([...entriesOf('intake'), ...entriesOf('outcome')].map(({ label }) => label));

/** After a known start, these words undo it or point to another category: Adoption Cancelled, RTO - Died. */
const CONTRARY = new Set(
  wordsOf(`pending cancelled canceled cancel void voided failed denied declined refused not no non hold trial list
    candidate scheduled planned possible error return request application event center centre internal transfer
    euthanasia died dead death deceased doa disposal cremated body remains lost missing escaped stolen stray
    snr tnr rtf scrp commcat community colony feral offspring born after post off home`),
);

function matcher(kind: Kind): (label: string) => Category | undefined {
  const entries = entriesOf(kind).map((entry) => ({ ...entry, phrase: wordsOf(entry.label).join(' ') }));
  const asWritten = new Map(entries.map(({ label, category }) => [squash(label), category]));
  const whole = new Map(entries.map(({ phrase, category }) => [phrase, category]));
  const starts = new Map(
    entries.filter(({ open }) => open).map(({ phrase, category }) => [phrase, category]),
  );

  const byStart = (words: string[]): Category | undefined => {
    for (let length = Math.min(words.length - 1, 4); length > 0; length--) {
      const category = starts.get(words.slice(0, length).join(' '));
      if (!category) continue;
      // Whatever else is said of an animal that arrived dead, it arrived dead.
      const undone = category !== 'dead_on_arrival' && words.slice(length).some((word) => CONTRARY.has(word));
      return undone ? undefined : category;
    }
  };
  return (label) => {
    const exact = asWritten.get(squash(label));
    if (exact) return exact;
    const words = wordsOf(label);
    return whole.get(words.join(' ')) ?? byStart(words);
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
