export interface Skipped {
  name: string;
  reason: string;
}

const HIDDEN = /(^|[\\/])(\.(?!\.?[\\/])|~\$|__MACOSX([\\/]|$)|(thumbs\.db|desktop\.ini)$)/i;
const NOTES = /(^|[\\/])(read_?me|licen[sc]e)(\.(txt|pdf|rtf|html?|docx?))?$|\.md$/i;

/**
 * Whether a file found in a folder or an archive should be read. Hidden and system files are passed over in
 * silence, and notes with a word. Anything else must be readable: a file that is skipped is records lost.
 */
export function isDataFile(path: string, name: string, onSkip?: (skipped: Skipped) => void): boolean {
  if (HIDDEN.test(path)) return false;
  if (!NOTES.test(path)) return true;
  onSkip?.({ name, reason: 'It is a note about the data.' });
  return false;
}

const collator = new Intl.Collator('en', { numeric: true });

/** `part2` comes before `part10`. */
export function inNameOrder<T extends { name: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => collator.compare(a.name, b.name));
}
