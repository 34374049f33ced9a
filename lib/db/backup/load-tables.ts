import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import type { Backup } from '@/lib/backup/read-backup';
import { Problem } from '@/lib/domain/problem';
import { columnNames, keptTables, type Table } from './catalog';

const ENTRY_NAME = /^(?<table>[^/]+)\/\d+\.(?:json|(?<column>.+)\.bin)$/;

/**
 * Foreign keys are checked once, at the end, which is quicker and lets tables come in any order. Triggers have
 * already had their say on these rows. Neither takes more than the tables' owner may do.
 */
const RULES = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
         format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS put_back
  FROM pg_constraint WHERE contype = 'f' AND connamespace = 'homeward'::regnamespace
  UNION ALL
  SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
         format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass, CASE tgenabled WHEN 'A' THEN 'ALWAYS' END, tgname)
  FROM pg_trigger JOIN pg_class t ON t.oid = tgrelid
  WHERE NOT tgisinternal AND tgenabled IN ('O', 'A') AND t.relnamespace = 'homeward'::regnamespace`;

function misfit({ file }: Backup): Problem {
  return new Problem(
    'backup_misfit',
    `The tables in ${file} are not those that Homeward makes: its database had been altered by hand. ` +
      'Nothing was changed. Take the alterations out of that database, and back it up again.',
  );
}

/** Takes the rows' texts, then a value for each binary column. */
function insertStatement({ quoted, columns }: Table): string {
  const stored = columns.filter(({ generated }) => !generated);
  let parameter = 1;
  const values = stored.map((column) => (column.binary ? `$${++parameter}::bytea` : column.quoted));
  return `INSERT INTO ${quoted} (${stored.map((column) => column.quoted).join()}) OVERRIDING SYSTEM VALUE
          SELECT ${values.join()} FROM unnest($1::${quoted}[])`;
}

async function insertRows(client: pg.ClientBase, tables: Table[], backup: Backup): Promise<void> {
  const binaries = new Map<string, Buffer>();
  for await (const { name, content } of backup.entries()) {
    const named = ENTRY_NAME.exec(name)?.groups;
    const table = tables.find((each) => each.name === named?.table);
    if (!table) throw misfit(backup);
    if (named?.column) {
      binaries.set(named.column, content);
      continue;
    }
    const apart = table.columns.filter(({ binary, generated }) => binary && !generated);
    const values = apart.map((column) => binaries.get(column.name) ?? null);
    await client.query(insertStatement(table), [JSON.parse(content.toString()), ...values]);
    binaries.clear();
  }
}

/** Fills tables that the backup's own migrations have just made. */
export async function loadTables(client: pg.ClientBase, backup: Backup): Promise<void> {
  const { manifest } = backup;
  const tables = (await keptTables(client)).filter(({ name }) => Object.hasOwn(manifest.tables, name));
  if (!isDeepStrictEqual(columnNames(tables), manifest.tables)) throw misfit(backup);

  const rules = (await client.query<{ lift: string; put_back: string }>(RULES)).rows;
  const names = tables.map(({ quoted }) => quoted).join();
  await client.query(rules.map(({ lift }) => lift).join(';'));
  // A migration may have put rows there, which the backup has too.
  await client.query(`TRUNCATE ${names}`);
  await insertRows(client, tables, backup);
  await client.query(`ANALYZE ${names}`);
  await client.query(rules.map((rule) => rule.put_back).join(';'));
  for (const [name, last] of Object.entries(manifest.sequences)) {
    await client.query(`SELECT setval(format('homeward.%I', $1::text)::regclass, $2::bigint)`, [name, last]);
  }
}
