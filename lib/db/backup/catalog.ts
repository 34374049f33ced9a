// What there is to back up is read from PostgreSQL's catalog, so that a new table is kept without being named.
import type pg from 'pg';

/** Left out of backups, and empty after a restore. */
export const TRANSIENT_TABLES = [
  // The manifest lists them.
  '_prisma_migrations',
  // Files on their way in still have their personal columns.
  'upload',
  'upload_part',
  // A stolen backup must not sign anyone in, nor a restore bring back a session that was ended.
  'user_session',
  'user_verification',
  'attempt_count',
  // Of use only to a process that is running.
  'cached_part',
  'sync_lease',
];

export interface Column {
  name: string;
  quoted: string;
  /** Its values may be very large, so they travel apart from their rows. */
  binary: boolean;
  generated: boolean;
}

export interface Table {
  name: string;
  quoted: string;
  columns: Column[];
  /** Whether any value is too large to lie in its row. */
  wide: boolean;
}

export async function keptTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT t.relname AS name, format('homeward.%I', t.relname) AS quoted,
            t.reltoastrelid <> 0 AND pg_relation_size(t.reltoastrelid) > 0 AS wide,
            (SELECT json_agg(json_build_object(
                      'name', attname, 'quoted', quote_ident(attname),
                      'binary', atttypid = 'bytea'::regtype, 'generated', attgenerated <> '') ORDER BY attnum)
             FROM pg_attribute WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped) AS columns
     FROM pg_class t
     WHERE t.relnamespace = 'homeward'::regnamespace AND t.relkind = 'r' AND t.relname <> ALL ($1::text[])
     ORDER BY t.relname`,
    [TRANSIENT_TABLES],
  );
  return rows;
}

export function columnNames(tables: readonly Table[]): Record<string, string[]> {
  return Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]));
}

/** Rows travel as text, whose spelling these settle whatever the server's own settings are. */
export const TRANSFER_SETTINGS = `
  SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = 'UTC';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex;
  SET LOCAL row_security = off; SET LOCAL statement_timeout = 0`;
