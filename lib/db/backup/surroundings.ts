// A restore drops Homeward's schema and makes it again. What others have built on it must not go unnoticed.
import type pg from 'pg';
import { Problem } from '@/lib/domain/problem';
import { detachViews, installViews } from '../warehouse/install-views';

const GRANTS = `
  WITH own AS (SELECT oid, nspname, nspowner, nspacl FROM pg_namespace WHERE nspname = 'homeward'),
  guarded (preface, columns, target, owner, acl) AS (
    SELECT '', '', format('SCHEMA %I', nspname), nspowner, nspacl FROM own
    UNION ALL
    SELECT '', '', format('%I.%I', nspname, relname), relowner, relacl
    FROM pg_class JOIN own ON own.oid = relnamespace
    UNION ALL
    SELECT '', format('(%I)', attname), format('%I.%I', nspname, relname), relowner, attacl
    FROM pg_attribute JOIN pg_class t ON t.oid = attrelid JOIN own ON own.oid = relnamespace
    UNION ALL
    SELECT '', '', format('ROUTINE %s', p.oid::regprocedure), proowner, proacl
    FROM pg_proc p JOIN own ON own.oid = pronamespace
    UNION ALL
    SELECT format('ALTER DEFAULT PRIVILEGES IN SCHEMA %I', nspname), '', 'TABLES', defaclrole, defaclacl
    FROM pg_default_acl JOIN own ON own.oid = defaclnamespace
    WHERE defaclobjtype = 'r' AND pg_get_userbyid(defaclrole) = current_user)
  SELECT format('%s GRANT %s %s ON %s TO %s %s', preface, privilege_type, columns, target,
                CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
                CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END) AS text
  FROM guarded, aclexplode(acl) WHERE grantee <> owner`;

/** Whatever dropping a schema can take with it, in any schema. Homeward's own are back by the end. */
const OBJECTS = `
  SELECT pg_describe_object(catalog, oid, 0) AS text FROM (
    SELECT tableoid, oid FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND relpersistence <> 't'
    UNION ALL SELECT tableoid, oid FROM pg_proc
    UNION ALL SELECT tableoid, oid FROM pg_constraint WHERE contype = 'f'
  ) AS object (catalog, oid)
  WHERE oid >= 16384`;

async function texts(client: pg.ClientBase, sql: string): Promise<string[]> {
  return (await client.query<{ text: string }>(sql)).rows.map(({ text }) => text);
}

/** Drops the schema and runs `rebuild`. Roles keep their rights, and the loss of anyone else's object is refused. */
export async function replaceSchema(client: pg.ClientBase, rebuild: () => Promise<void>): Promise<void> {
  const grants = await texts(client, GRANTS);
  const before = await texts(client, OBJECTS);
  await detachViews(client);
  await client.query('DROP SCHEMA homeward CASCADE');
  await rebuild();
  await installViews(client);

  const after = new Set(await texts(client, OBJECTS));
  const lost = before.filter((object) => object && !after.has(object));
  if (lost.length > 0) {
    throw new Problem(
      'restore_would_drop',
      `A restore makes Homeward's tables anew, which would drop ${lost.join(', ')}. Nothing was ` +
        'changed. Drop those yourself and make them again afterwards, or restore into a new database.',
      409,
    );
  }
  await client.query(grants.join(';'));
}
