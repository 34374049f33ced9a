/** The `analytics` tables as a browser's engine takes them: base tables as Arrow, and the rest as views. */
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { perSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import { NONE } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import { formatCount } from '@/lib/format/numbers';
import type { Series } from '@/lib/series/series';
import { baseData, staysData, type WarehouseShelter } from '@/lib/warehouse/base-data';
import type { TableData } from '@/lib/warehouse/column-data';
import { selectDeclared, type ColumnType, type WarehouseTable } from '@/lib/warehouse/table';
import { TABLE_NAMES, TABLES } from '@/lib/warehouse/tables';
import { arrowStream } from './arrow-stream';

/** WebAssembly has 4 GB to address, and a query needs room beside the rows. */
const MOST_STAYS = 2_000_000;

/** Numbers travel as the snapshot holds them, and the engine reads their meaning only when a query asks. */
const DECODE: Record<ColumnType, (column: string) => string> = {
  text: (column) => column,
  integer: (column) => `nullif(${column}, ${NONE})`,
  boolean: (column) => `nullif(${column}, ${NONE}) = 1`,
  date: (column) => `DATE '1970-01-01' + nullif(${column}, ${NONE})`,
  timestamp: (column) => `make_timestamp(CAST(nullif(${column}, ${NONE}) AS bigint) * 60000000)`,
  'double precision': (column) => `nullif(${column}, 'NaN')`,
};

function decoded(name: string, { columns }: WarehouseTable): string {
  const list = Object.entries(columns).map(
    ([column, { type }]) => `${DECODE[type](`"${column}"`)} AS "${column}"`,
  );
  return `SELECT ${list.join(', ')} FROM loaded.${name}`;
}

const VIEWS = [
  `CREATE SCHEMA analytics; SET search_path = 'analytics'`,
  ...TABLE_NAMES.map((name) => {
    const table = TABLES[name];
    return `CREATE VIEW ${name} AS ${selectDeclared(table, table.sql ?? decoded(name, table))}`;
  }),
].join(';\n');

const FASTEST = { level: constants.Z_BEST_SPEED, chunkSize: 1 << 20 };

async function zipped(data: TableData): Promise<Blob> {
  return new Blob([await promisify(gzip)(arrowStream(data), FASTEST)]);
}

/** The one large table is packed once for all its readers. */
const zippedStays = perSnapshot(({ stays }, slug: string) => zipped(staysData(slug, stays)));

/** A streamed multipart form, which a browser takes apart by itself. */
export async function sqlTables(
  shelter: WarehouseShelter,
  snapshot: Snapshot,
  series: readonly Series[],
): Promise<Response> {
  if (snapshot.stays.length > MOST_STAYS) {
    const message = `SQL cells work on up to ${formatCount(MOST_STAYS)} stays, which is what a browser can hold. Query this shelter’s analytics views in PostgreSQL instead.`;
    throw new Problem('too_many_rows', message, 413);
  }
  const form = new FormData();
  form.set('views', VIEWS);
  for (const [name, data] of Object.entries(baseData(shelter, snapshot, series))) {
    form.set(name, await (name === 'stays' ? zippedStays(snapshot, shelter.slug) : zipped(data)));
  }
  return new Response(form, { headers: { 'Cache-Control': 'private, no-store' } });
}
