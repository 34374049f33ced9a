import type { TableDescription } from '@/lib/ingest/describe-tables';
import type { SavedMapping } from '@/lib/ingest/mapping/fields';
import { savedMappingSchema } from '@/lib/ingest/mapping/mapping-file';
import { db, type Tx } from '../client';

/** The columns that the shelter's admins have set, each for files with one header. */
export async function savedMappings(shelterId: number): Promise<SavedMapping[]> {
  const rows = await db().columnMapping.findMany({ where: { shelterId }, orderBy: { signature: 'asc' } });
  return rows.map(({ signature, mapping }) => ({ ...savedMappingSchema.parse(mapping), signature }));
}

/** Leaving a table out is not remembered, nor is a header that stood for two kinds of row. */
export async function rememberMappings(
  tx: Tx,
  shelterId: number,
  tables: readonly TableDescription[],
): Promise<void> {
  const read = tables.filter((table) => table.mapping.shape !== 'skip');
  for (const { signature, origin, mapping: chosen } of read) {
    if (origin !== 'saved') continue;
    await tx.columnMapping.deleteMany({ where: { shelterId, signature } });
    if (read.some((other) => other.signature === signature && other.mapping.shape !== chosen.shape)) continue;
    const mapping = { shape: chosen.shape, columns: chosen.columns, dateOrder: chosen.dateOrder };
    await tx.columnMapping.create({ data: { shelterId, signature, mapping } });
  }
}
