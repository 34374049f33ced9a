import { keptTables } from '../backup/catalog';
import { withConnection } from '../connection';

export type TableDigests = Record<string, { rows: number; digest: string | null }>;

/** Each table that a backup keeps, as a count and a hash of its rows, whatever their order. */
export function digestTables(url: string, leftOut: RegExp = /^$/): Promise<TableDigests> {
  return withConnection(url, async (client) => {
    await client.query(`BEGIN; SET LOCAL TimeZone = 'UTC'`);
    const digests: TableDigests = {};
    for (const { name, quoted, columns } of await keptTables(client)) {
      const { rows } = await client.query<TableDigests[string]>(
        `SELECT count(*)::integer AS rows, md5(string_agg(hash, '' ORDER BY hash COLLATE "C")) AS digest
         FROM (SELECT md5((to_jsonb(t) - $1::text[])::text) AS hash FROM ${quoted} t) AS hashed`,
        [columns.map((column) => column.name).filter((column) => leftOut.test(`${name}.${column}`))],
      );
      digests[name] = rows[0];
    }
    await client.query('COMMIT');
    return digests;
  });
}
