import type pg from 'pg';
import { type NewEntry, textEntry } from '@/lib/backup/archive';
import type { Table } from './catalog';

const PAGE_ROWS = 5_000;
const PAGE_BYTES = 4 << 20;

/** PostgreSQL's own text for a row, which gives every type back exactly. */
function rowText({ columns }: Table): string {
  return `ROW(${columns.map(({ quoted, binary }) => (binary ? 'NULL' : quoted)).join()})::text`;
}

async function rowsToAPage(client: pg.ClientBase, table: Table): Promise<number> {
  if (table.columns.some(({ binary }) => binary)) return 1;
  if (!table.wide) return PAGE_ROWS;
  const { rows } = await client.query<{ widest: number }>(
    `SELECT coalesce(max(octet_length(${rowText(table)})), 1) AS widest FROM ${table.quoted}`,
  );
  return Math.min(Math.ceil(PAGE_BYTES / rows[0].widest), PAGE_ROWS);
}

async function* slices(
  client: pg.ClientBase,
  from: string,
  column: string,
  size: number,
): AsyncGenerator<Buffer> {
  for (let start = 1; start <= size; start += PAGE_BYTES) {
    const sql = `SELECT substring(${column} FROM ${start} FOR ${PAGE_BYTES}) AS bytes FROM ${from}`;
    yield (await client.query<{ bytes: Buffer }>(sql)).rows[0].bytes;
  }
}

/**
 * A table as pages of rows, `TABLE/PAGE.json`. Where it has binary columns a page is one row, and each such
 * value comes before it as `TABLE/PAGE.COLUMN.bin`.
 */
export async function* dumpTable(client: pg.ClientBase, table: Table): AsyncGenerator<NewEntry> {
  const binaries = table.columns.filter(({ binary }) => binary);
  const count = await rowsToAPage(client, table);
  const facts =
    binaries.length > 0 ? ['ctid', ...binaries.map(({ quoted }) => `octet_length(${quoted})`)] : [];
  await client.query(
    `DECLARE page NO SCROLL CURSOR FOR SELECT ${[rowText(table), ...facts].join()} FROM ${table.quoted}`,
  );
  for (let page = 1; ; page++) {
    const { rows } = await client.query<[text: string, place: string, ...sizes: (number | null)[]]>({
      text: `FETCH ${count} FROM page`,
      rowMode: 'array',
    });
    if (rows.length === 0) break;
    const [, place, ...sizes] = rows[0];
    for (const [at, { name, quoted }] of binaries.entries()) {
      const size = sizes[at];
      if (size === null) continue;
      const content = slices(client, `${table.quoted} WHERE ctid = '${place}'`, quoted, size);
      yield { name: `${table.name}/${page}.${name}.bin`, size, content };
    }
    yield textEntry(`${table.name}/${page}.json`, JSON.stringify(rows.map(([text]) => text)));
  }
  await client.query('CLOSE page');
}
