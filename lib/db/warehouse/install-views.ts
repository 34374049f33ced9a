/**
 * The views are in no migration: they are made from their declarations, in the transaction that migrates.
 * They are replaced in place, so that grants and the views that analysts built on them outlive an upgrade.
 */
import { createHash } from 'node:crypto';
import type pg from 'pg';
import { Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';
import { grantViews, MARK, READABLE_SHELTERS, viewDefinitions } from './view-definitions';

const DEPENDENT_OBJECTS = '2BP01';

interface Relation {
  name: string;
  ours: boolean;
  columns: string[];
  /** Its columns, as nulls. */
  blank: string;
}

async function relations(client: pg.ClientBase): Promise<Relation[]> {
  const { rows } = await client.query<Relation>(
    `SELECT quote_ident(relname) AS name,
            bool_and(relkind = 'v' AND coalesce(obj_description(c.oid, 'pg_class'), '') LIKE '%' || $1) AS ours,
            array_agg(attname || ' ' || replace(type, ' without time zone', '') ORDER BY attnum) AS columns,
            string_agg(format('NULL::%s AS %I', type, attname), ', ' ORDER BY attnum) AS blank
     FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0, format_type(atttypid, atttypmod) AS type
     WHERE relnamespace = to_regnamespace('analytics')
     GROUP BY relname`,
    [MARK],
  );
  return rows;
}

function fingerprint(): string {
  return createHash('sha256')
    .update(JSON.stringify([READABLE_SHELTERS, viewDefinitions()]))
    .digest('hex');
}

/** Whether this version's views are all in place. */
export async function viewsAreCurrent(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ current: boolean | null }>(
    `SELECT obj_description(to_regclass('homeward.readable_shelter'), 'pg_class') = $1
            AND (SELECT bool_and(to_regclass('analytics.' || name) IS NOT NULL) FROM unnest($2::text[]) AS name) AS current`,
    [fingerprint(), viewDefinitions().map(({ name }) => name)],
  );
  return rows[0].current === true;
}

/** Empties the views, so that the tables under them can be altered or dropped. Install them again before committing. */
export async function detachViews(client: pg.ClientBase): Promise<void> {
  for (const { name, ours, blank } of await relations(client)) {
    if (ours) await client.query(`CREATE OR REPLACE VIEW analytics.${name} AS SELECT ${blank} WHERE false`);
  }
  await client.query('DROP VIEW IF EXISTS homeward.readable_shelter');
}

async function dropView(client: pg.ClientBase, name: string): Promise<void> {
  try {
    await client.query(`DROP VIEW analytics.${name}`);
  } catch (error) {
    if (errorCode(error) !== DEPENDENT_OBJECTS) throw error;
    throw new Problem(
      'view_in_use',
      `This version of Homeward changes the columns of analytics.${name}, and another view is built on it. ` +
        'Nothing was changed. Drop that view, start Homeward, then make it again.',
      503,
    );
  }
}

/** Call it in a transaction, once the tables are up to date. */
export async function installViews(client: pg.ClientBase): Promise<void> {
  const views = viewDefinitions();
  await detachViews(client);
  for (const { name, ours, columns } of await relations(client)) {
    const wanted = views.find((view) => view.name === name);
    if (wanted && !ours) {
      throw new Problem(
        'view_name_taken',
        `The database already has its own analytics.${name}, and Homeward needs that name. ` +
          'Nothing was changed. Rename it, or give Homeward a database of its own.',
        503,
      );
    }
    // A view can be replaced only by one that keeps its columns, and adds any others after them.
    if (ours && !columns.every((column, at) => column === wanted?.columns[at])) await dropView(client, name);
  }
  const { rows } = await client.query<{ search_path: string }>('SHOW search_path');
  await client.query(`
    CREATE SCHEMA IF NOT EXISTS analytics;
    SET LOCAL search_path = analytics;
    CREATE VIEW homeward.readable_shelter AS ${READABLE_SHELTERS};
    COMMENT ON VIEW homeward.readable_shelter IS '${fingerprint()}';
    ${views.map(({ statements }) => statements).join(';\n')}`);
  await client.query(`SELECT set_config('search_path', $1, true)`, [rows[0].search_path]);

  const readers = await client.query<{ role: string }>(
    'SELECT quote_ident(role) AS role FROM homeward.analytics_reader JOIN pg_roles ON rolname = role',
  );
  for (const { role } of readers.rows) await client.query(grantViews(role).join(';'));
}
