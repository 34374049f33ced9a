import { randomInt } from 'node:crypto';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { KINDS } from '@/lib/domain/records';
import { addMonths, calendarDate, isoDay, type DaySpan } from '@/lib/domain/time';
import { SAMPLE_OPTIONS } from '../sample/animals';
import { SAMPLE_FILE_NAMES, writeSample } from '../sample/files';

export const AUSTIN_STAYS = 175_000;

/** Twelve years, as Austin's archive has. */
export const SPAN: DaySpan = {
  from: addMonths(SAMPLE_OPTIONS.span.to + 1, -144),
  to: SAMPLE_OPTIONS.span.to,
};

/** Writes a shelter's files with a new seed each time, so that nothing can be tuned to them. */
export function generate(scratch: string, stays: number): string {
  const folder = mkdtempSync(path.join(scratch, 'files-'));
  writeSample(folder, { seed: randomInt(2 ** 31), stays, span: SPAN });
  return folder;
}

/** Moves the rows of the span's last day to files of their own, and gives their folder. */
export function splitOffLastDay(scratch: string, folder: string): string {
  const lastDay = mkdtempSync(path.join(scratch, 'day-'));
  const { year, month, day } = calendarDate(SPAN.to);
  const spellings = [`,${isoDay(SPAN.to)}`, `,${month}/${day}/${year}`];
  for (const name of KINDS.map((kind) => SAMPLE_FILE_NAMES[kind])) {
    const [header, ...rows] = readFileSync(path.join(folder, name), 'utf8').trimEnd().split('\n');
    const isLast = (row: string): boolean => spellings.some((spelling) => row.includes(spelling));
    writeFileSync(path.join(lastDay, name), [header, ...rows.filter(isLast), ''].join('\n'));
    writeFileSync(path.join(folder, name), [header, ...rows.filter((row) => !isLast(row)), ''].join('\n'));
  }
  return lastDay;
}
