/** Numbers as people and agencies write them. */
import type { Reading } from '../choices';

export type DecimalMark = NonNullable<Reading['decimal']>;

export interface Amount {
  /** Its value by each decimal mark, or NaN where it cannot be read so. */
  point: number;
  comma: number;
  /** A sign beside the number, such as % or $. */
  unit: string;
  /** Where it is not written in digits. */
  word?: 'trace' | 'yes_or_no';
}

const MISSING = /^(\.{1,3}|…|[-–—*:?]{1,3}|m|nan|none|n\.a\.?|\((x|na|n|d|s)\)|missing|no data)?$/i;
const UNIT = /^(US\$|[$€£¥])|(US\$|[$€£¥%]|°\s?[CF]?|mm|cm|in|mph|km\/h)$/;
const SPELLINGS = {
  point: /^(\d+|[1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})?(\.\d*)?(e[-+]?\d{1,3})?$/i,
  comma: /^(\d+|[1-9]\d{0,2}([. '’]\d{3})+)?(,\d+)?(e[-+]?\d{1,3})?$/i,
};
/** Past it a number is an ID or a slip, and sums of such could overflow. */
const LARGEST = 1e18;

export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

function valueBy(mark: DecimalMark, digits: string): number {
  if (!/^[.,]?\d/.test(digits) || !SPELLINGS[mark].test(digits)) return NaN;
  const plain = digits.replace(mark === 'point' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.');
  return Number(plain) <= LARGEST ? Number(plain) : NaN;
}

function either(value: number, word?: Amount['word']): Amount {
  return { point: value, comma: value, unit: '', word };
}

/** Null unless it is a number. `text` is a cleaned cell. */
export function readAmount(text: string): Amount | null {
  if (/^-?\d{1,15}$/.test(text)) return either(Number(text) + 0);
  if (text.length > 40) return null;
  // Weather services write T for rain or snow too slight to measure.
  if (/^t(race)?$/i.test(text)) return either(0, 'trace');
  if (/^(yes|true|y|no|false|n)$/i.test(text)) return either(Number(/^[yt]/i.test(text)), 'yes_or_no');

  let rest = text.normalize('NFKC').replace(/^'/, '').replace(/[−–]/, '-');
  // Accountants write a loss as (1,200), and some systems as 1,200-.
  rest = rest.replace(/^(\$? ?)\((.*)\)$/, '-$1$2').replace(/^([^-]*\d)-$/, '-$1');
  const unit = UNIT.exec(rest.replace(/^[-+]/, ''))?.[0] ?? '';
  rest = rest.replace(unit, '').trim();
  const digits = rest.replace(/^[-+] ?/, '');
  const [point, comma] = (['point', 'comma'] as const).map(
    // Adding 0 turns -0 into 0.
    (mark) => (rest.startsWith('-') ? -1 : 1) * valueBy(mark, digits) + 0,
  );
  return Number.isNaN(point) && Number.isNaN(comma) ? null : { point, comma, unit: unit.replace(' ', '') };
}

/** The only mark by which it can be read, if there is one. */
export function markShown({ point, comma }: Amount): DecimalMark | null {
  if (Number.isNaN(point)) return 'comma';
  return Number.isNaN(comma) ? 'point' : null;
}
