// A production deployment notes on the database how it reached it, so that a preview can tell when it has been
// given the same one. A branch of that database inherits the note, but is reached at another address.
import { createHash } from 'node:crypto';
import pg from 'pg';
import { withConnection } from './connection';
import { databaseUrl, directUrl } from './database-url';

/** Without the password, which may change. At Supabase many databases share a host, and differ by user. */
function addressMark(url: string): string {
  const { user, host, database } = new pg.Client(url);
  // Neon's pooled and direct addresses differ only by this suffix, and others' only by their port.
  const address = [user, host.replace('-pooler.', '.'), database];
  return createHash('sha256').update(JSON.stringify(address)).digest('hex');
}

function ownMarks(): string[] {
  return [databaseUrl(), directUrl()].map(addressMark);
}

/** In a comment, which can be read whatever the tables look like, and which no backup carries elsewhere. */
export async function markAsProduction(): Promise<void> {
  const comment = pg.escapeLiteral(`Production at ${ownMarks().join(' ')}`);
  await withConnection(directUrl(), (client) => client.query(`COMMENT ON SCHEMA homeward IS ${comment}`));
}

/** Whether `DATABASE_URL` or `DIRECT_URL` leads to the production database. */
export async function reachesProduction(): Promise<boolean> {
  for (const url of new Set([databaseUrl(), directUrl()])) {
    const { rows } = await withConnection(url, (client) =>
      client.query<{ note: string | null }>(
        `SELECT obj_description(to_regnamespace('homeward'), 'pg_namespace') AS note`,
      ),
    );
    if (rows[0].note?.includes(addressMark(url))) return true;
  }
  return false;
}
