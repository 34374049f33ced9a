import { Problem } from '@/lib/domain/problem';
import { asBuffer } from './archives';

const SAVE_AS = 'Open it and save it as .xlsx or CSV.';
const EXPORT = 'Export the records from your system as CSV or .xlsx.';

/** By the bytes that a file starts with. */
const NOT_READ: [RegExp, string][] = [
  [/^%PDF-/, `is a PDF, which holds pages and not rows. ${EXPORT}`],
  [/^\xd0\xcf\x11\xe0/, `is an old Excel workbook (.xls), or one locked with a password. ${SAVE_AS}`],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, `is a picture. ${EXPORT}`],
  [
    /^(7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|[^]{257}ustar[\0 ])/,
    'is a kind of archive that is not read. Unpack it, or pack it as zip.',
  ],
  [
    /^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|head|meta)/i,
    `is a web page or XML, whatever its name. If it shows your records in a spreadsheet program, save it from there as .xlsx or CSV.`,
  ],
];

export function unreadableFormat(
  name: string,
  what: string = `is not a table of text or an .xlsx workbook. ${SAVE_AS}`,
): Problem {
  return new Problem('unknown_format', `${name} ${what}`);
}

/** What a file is by its content, whatever its name. */
export function formatOf(name: string, bytes: Uint8Array): 'gzip' | 'zip' | 'text' {
  const start = asBuffer(bytes).toString('latin1', 0, 512);
  if (start.startsWith('\x1f\x8b')) return 'gzip';
  if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) return 'zip';
  const known = NOT_READ.find(([pattern]) => pattern.test(start));
  if (known) throw unreadableFormat(name, known[1]);
  return 'text';
}

/** Binary data is full of control characters, and so is UTF-16 that lacks its byte-order mark. */
export function refuseBinary(name: string, head: string): void {
  const controls = head.match(/[\0-\x08\x0e-\x1f]/g)?.length ?? 0;
  if (controls <= 2 + head.length / 20) return;
  throw unreadableFormat(
    name,
    'is not text, or is UTF-16 without a byte-order mark. Save it as CSV in UTF-8, or as .xlsx.',
  );
}
