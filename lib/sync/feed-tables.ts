/** A feed's pull becomes one table, or two where it logs intakes and outcomes together. */
import { feedDifference } from '@/lib/domain/history/feed-difference';
import type { Batch, BatchInput } from '@/lib/domain/history/batch';
import { Problem } from '@/lib/domain/problem';
import { REJECTION_NAMES, type RecordFile } from '@/lib/domain/records';
import type { SavedMapping } from '@/lib/ingest/mapping/fields';
import { resolveMappings } from '@/lib/ingest/mapping/resolve';
import { openFiles, readRecords, type InputFile, type ReadOptions } from '@/lib/ingest/read-files';
import { datasetName } from './dataset';

interface NamedFeed {
  id: string;
  address: string;
}

export function isTableOf({ address }: NamedFeed, table: string | undefined): boolean {
  return table?.startsWith(datasetName(address)) ?? false;
}

/** What a sync stores of each table that differs from its feed's previous pull. */
export function differencesOf(
  batches: readonly Batch[],
  feeds: readonly NamedFeed[],
  files: readonly RecordFile[],
): BatchInput[] {
  return files.flatMap((file) =>
    feeds
      .filter((feed) => isTableOf(feed, file.name))
      .flatMap(({ id }) => feedDifference(batches, id, file) ?? []),
  );
}

/** With nobody to preview them, pulls are read only where their columns are certain. */
export async function readPulls(
  inputs: readonly InputFile[],
  options: ReadOptions,
): Promise<{ files: RecordFile[]; mappings: SavedMapping[] }> {
  const tables = await openFiles(inputs);
  const resolved = resolveMappings(tables, options.mappings);
  const unclear = resolved.find(({ doubts }) => doubts.length > 0);
  if (unclear) {
    const remedy = 'Add its address on the Sync page, which lets you say which column is which.';
    throw new Problem('unclear_columns', `${unclear.table.name}: ${unclear.doubts.join(' ')} ${remedy}`);
  }
  const files = await readRecords(tables, options);
  const useless = files.find(({ records }) => records.length === 0);
  if (useless) {
    const [{ reason, column }] = useless.rejections;
    const message = `${useless.name}: every row was rejected. The first has this in “${column}”: ${REJECTION_NAMES[reason]}.`;
    throw new Problem('nothing_accepted', message);
  }
  return { files, mappings: resolved.map(({ table, mapping }) => ({ ...mapping, file: table.name })) };
}
