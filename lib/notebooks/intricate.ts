import { formatCount } from '@/lib/format/numbers';

const MOST_MARKS = 1000;
const DEEPEST = 12;

const TOO_DEEP = new RegExp(
  `^(?:[ \\t]*(?:>|(?:[-+*]|\\d{1,9}[.)])[ \\t])){${DEEPEST + 1}}|^[ \\t]{${DEEPEST * 8}}[-+*\\d>]`,
  'm',
);

/** Why a note can't be laid out, if so. The Markdown parser's time grows with the square of these counts. */
export function tooIntricate(note: string): string | null {
  if (TOO_DEEP.test(note)) return `The note nests lists or quotes more than ${DEEPEST} deep. Flatten them.`;
  const marks = note.match(/[*_~[\]]/g)?.length ?? 0;
  return marks > MOST_MARKS
    ? `The note has more than ${formatCount(MOST_MARKS)} of the marks * _ ~ [ ]. Split it in two.`
    : null;
}
