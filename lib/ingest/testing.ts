import { NONE, rowAt } from '@/lib/domain/columns';
import { KINDS, type RecordFile, type ShelterRecord } from '@/lib/domain/records';
import { isoMinute } from '@/lib/domain/time';
import { type InputFile, readFiles, type ReadOptions } from './read-files';

export const OPTIONS: ReadOptions = {
  timeZone: 'America/Chicago',
  dateOrder: 'month_first',
  now: new Date('2025-06-01T12:00:00Z'),
};

export function file(name: string, content: string | Uint8Array): InputFile {
  return { name, bytes: typeof content === 'string' ? Buffer.from(content) : content };
}

export async function readOne(
  content: string | Uint8Array,
  options: Partial<ReadOptions> = {},
): Promise<RecordFile> {
  const [read] = await readFiles([file('export.csv', content)], { ...OPTIONS, ...options });
  return read;
}

export function recordsOf({ records }: RecordFile): ShelterRecord[] {
  return Array.from({ length: records.length }, (_, row) => rowAt(records, row));
}

/** A line for each record: `A1 outcome 2024-01-09 10:00 Adoption after 2024-01-02 00:00`. */
export function eventsOf(read: RecordFile): string[] {
  return recordsOf(read).map(({ animalId, kind, at, label, namedIntakeAt }) => {
    const named = namedIntakeAt === NONE ? '' : ` after ${isoMinute(namedIntakeAt)}`;
    return `${animalId} ${KINDS[kind]} ${isoMinute(at)} ${label}${named}`;
  });
}
