import { withoutOverrides } from '@/lib/domain/text-direction';

const BLANK = /^(null|n\/?a|#n\/a)$/i;
/** How a CSV file makes a spreadsheet keep leading zeros. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** Without padding, and `''` for every way of writing a blank. */
export function trimCell(cell: string): string {
  const text = cell.trim();
  return text.length <= 4 && BLANK.test(text) ? '' : text;
}

/** A cell as it is stored: one line, with no control characters or lone surrogates. */
export function cleanCell(cell: string): string {
  const text = trimCell(
    withoutOverrides(cell)
      .replaceAll('\0', '')
      .replace(/[\s\p{Cc}]+/gu, ' '),
  );
  return detach(text.startsWith('="') ? trimCell(text.replace(TEXT_FORMULA, '$1')) : text);
}

/** V8 keeps a whole text alive for the sake of a slice of it. The copy also mends lone surrogates. */
export function detach(text: string): string {
  return text.length < 13 && !/[\ud800-\udfff]/.test(text) ? text : Buffer.from(text).toString();
}

/** A cell, short enough for a message. */
export function excerpt(cell: string): string {
  return cell.length > 80 ? `${cleanCell(cell.slice(0, 80))}…` : cleanCell(cell);
}

/** With a decimal point or a decimal comma; `NaN` for anything else. */
export function readNumber(text: string): number {
  return /^-?(\d{1,9}([.,]\d*)?|\.\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN;
}
