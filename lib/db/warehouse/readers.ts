/** A shelter's reader: a PostgreSQL login that can select from the `analytics` views, where it sees that shelter alone. */
import { randomBytes } from 'node:crypto';
import { newSecret } from '@/lib/auth/secrets';
import { Problem } from '@/lib/domain/problem';
import { readerAddress } from '@/lib/warehouse/reader-address';
import { recordAudit } from '../audit';
import { db, transaction, type Tx } from '../client';
import { directUrl } from '../database-url';
import { lockShelter, type Shelter } from '../shelters';
import { ALL_VIEWS, grantViews } from './view-definitions';

/** Defaults for its sessions. Grants, not these, are what keep it from writing. */
const SESSION_SETTINGS = {
  search_path: 'analytics',
  default_transaction_read_only: 'on',
  // A long query or a forgotten transaction would hold up an upgrade.
  statement_timeout: '5min',
  idle_in_transaction_session_timeout: '5min',
  // Compiling the marts takes longer than running them.
  jit: 'off',
  work_mem: '32MB',
};

const MOST_CONNECTIONS = 10;

interface Server {
  embedded: boolean;
  makesRoles: boolean;
  database: string;
}

export async function describeServer(tx: Tx = db()): Promise<Server> {
  const [server] = await tx.$queryRaw<Server[]>`
    SELECT version() LIKE '%PGlite%' AS embedded, rolcreaterole OR rolsuper AS "makesRoles",
           quote_ident(current_database()) AS database
    FROM pg_roles WHERE rolname = current_user`;
  return server;
}

/** The shelter's reader, unless its role is gone, as after a restore on another server. */
export async function findReader(shelterId: number, tx: Tx = db()): Promise<string | null> {
  const rows = await tx.$queryRaw<{ role: string }[]>`
    SELECT quote_ident(role) AS role FROM homeward.analytics_reader JOIN pg_roles ON rolname = role
    WHERE shelter_id = ${shelterId}`;
  return rows.at(0)?.role ?? null;
}

async function requireRoleMaker(tx: Tx): Promise<Server> {
  const server = await describeServer(tx);
  if (server.embedded) {
    throw new Problem(
      'embedded_database',
      'Other tools cannot connect to the embedded database. Use the API, or move to PostgreSQL with "homeward backup" and "homeward restore".',
      409,
    );
  }
  if (server.makesRoles) return server;
  throw new Problem(
    'cannot_make_roles',
    "Homeward's database user may not make roles. Ask the database's administrator to give it CREATEROLE.",
    409,
  );
}

async function runEach(tx: Tx, statements: string[]): Promise<void> {
  for (const statement of statements) await tx.$executeRawUnsafe(statement);
}

/** Makes the shelter's reader, or gives the one it has a new password. Returns the address to connect with. */
export async function issueReader(shelter: Shelter, actor: string): Promise<string> {
  // In plain text, since Neon refuses a hashed one. It has only letters, digits, "-" and "_".
  const password = newSecret();
  return transaction(async (tx) => {
    const { id: shelterId, slug } = await lockShelter(tx, shelter.id);
    const { database } = await requireRoleMaker(tx);
    const known = await findReader(shelterId, tx);
    // Roles belong to the whole server, where another Homeward may have a shelter of the same name.
    const role =
      known ?? `homeward_${slug.replaceAll('-', '_').slice(0, 40)}_${randomBytes(4).toString('hex')}`;
    await runEach(tx, [
      `${known ? 'ALTER' : 'CREATE'} ROLE ${role} LOGIN CONNECTION LIMIT ${MOST_CONNECTIONS} PASSWORD '${password}'`,
      ...Object.entries(SESSION_SETTINGS).map(
        ([name, value]) => `ALTER ROLE ${role} SET ${name} = '${value}'`,
      ),
      `GRANT CONNECT ON DATABASE ${database} TO ${role}`,
      ...grantViews(role),
    ]);
    const data = { role, createdBy: actor };
    await tx.analyticsReader.upsert({ where: { shelterId }, create: { shelterId, ...data }, update: data });
    const summary = known
      ? `Gave the database reader ${role} a new password.`
      : `Made the database reader ${role}.`;
    await recordAudit(tx, { shelterId, actor, topic: 'connections', summary });
    return readerAddress(directUrl(), role, password);
  });
}

/** Sessions that it has open see nothing from their next transaction on. */
export async function dropReader(shelter: Shelter, actor: string): Promise<void> {
  await transaction(async (tx) => {
    const { id: shelterId } = await lockShelter(tx, shelter.id);
    const role = await findReader(shelterId, tx);
    if (!role) throw new Problem('no_reader', `${shelter.name} has no database reader to drop.`, 404);
    const { database } = await requireRoleMaker(tx);
    await tx.analyticsReader.delete({ where: { shelterId } });
    await runEach(tx, [
      `ALTER ROLE ${role} NOLOGIN`,
      `REVOKE ALL ON ${ALL_VIEWS} FROM ${role}`,
      `REVOKE ALL ON SCHEMA analytics FROM ${role}`,
      `REVOKE ALL ON DATABASE ${database} FROM ${role}`,
      // A role that owns something, such as a temporary table, cannot be dropped. That must not keep it its access.
      `DO $$ BEGIN DROP ROLE ${role}; EXCEPTION WHEN dependent_objects_still_exist THEN NULL; END $$`,
    ]);
    const summary = `Dropped the database reader ${role}.`;
    await recordAudit(tx, { shelterId, actor, topic: 'connections', summary });
  });
}
