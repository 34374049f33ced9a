/**
 * The order in which the API pages stays. A stay's place rests on its own source, animal and first minute,
 * and on no key or count that an import hands out, so an import between two pages moves no other stay.
 */
import { z } from 'zod';
import { perSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import { bucketBy, gather, NONE, textAt, type TextColumn } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import type { Stays } from '@/lib/domain/stays';
import type { Minute } from '@/lib/domain/time';

/** Source, animal ID, first minute, and how many of the animal's stays began in that minute before it. */
const placeSchema = z.tuple([z.string(), z.string(), z.int(), z.int()]);
type Place = z.output<typeof placeSchema>;

function firstMinute({ numbers: { intakeAt, outcomeAt } }: Stays, row: number): Minute {
  return intakeAt[row] === NONE ? outcomeAt[row] : intakeAt[row];
}

/** A stable sort by the column's text, in which only the distinct values are ever compared. */
function sortBy({ codes, values }: TextColumn, rows: Int32Array): Int32Array {
  const ranks = new Int32Array(values.length);
  [...values.keys()]
    .sort((a, b) => (values[a] < values[b] ? -1 : 1))
    .forEach((code, rank) => (ranks[code] = rank));
  return bucketBy(gather(ranks, gather(codes, rows)), values.length, rows).items;
}

/** The rows of all the stays. */
export const stayOrder = perSnapshot((snapshot): Int32Array => {
  const { numbers, texts } = snapshot.stays;
  const first = numbers.intakeAt.map((_, row) => firstMinute(snapshot.stays, row));
  const byTime = [...first.keys()].sort(
    (a, b) => first[a] - first[b] || numbers.stayNumber[a] - numbers.stayNumber[b],
  );
  return sortBy(texts.source, sortBy(texts.animalId, Int32Array.from(byTime)));
});

function placeAt(snapshot: Snapshot, position: number): Place {
  const order = stayOrder(snapshot);
  const { numbers, texts } = snapshot.stays;
  const row = order[position];
  const first = firstMinute(snapshot.stays, row);
  const isTwin = (other: number): boolean =>
    firstMinute(snapshot.stays, other) === first && numbers.animalKey[other] === numbers.animalKey[row];
  let twins = 0;
  while (twins < position && isTwin(order[position - twins - 1])) twins++;
  return [textAt(texts.source, row), textAt(texts.animalId, row), first, twins];
}

/** Names the stay at a position of the order, in any version of the data. */
export function cursorAt(snapshot: Snapshot, position: number): string {
  return Buffer.from(JSON.stringify(placeAt(snapshot, position))).toString('base64url');
}

function readCursor(cursor: string): Place {
  try {
    return placeSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Problem('invalid_cursor', 'That cursor is damaged. Pass on the last page’s "next" as it is.');
  }
}

/** The first position that comes after the cursor's stay, even if that stay is gone. */
export function positionAfter(snapshot: Snapshot, cursor: string): number {
  const after = readCursor(cursor);
  let [low, high] = [0, snapshot.stays.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const place = placeAt(snapshot, middle);
    const differs = place.findIndex((part, at) => part !== after[at]);
    if (differs >= 0 && place[differs] > after[differs]) high = middle;
    else low = middle + 1;
  }
  return low;
}
