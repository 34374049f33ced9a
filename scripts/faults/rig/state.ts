import { digestTables, type TableDigests } from '@/lib/db/testing/table-digests';
import { rowsOf } from './server';

/** What differs between two runs of one command: times, random versions, and numbers that a rollback used up. */
const BY_CHANCE = /\.((created|changed|refreshed|updated)_at|data_version|id|shelter_id)$/;

export interface State {
  relations: string[];
  tables: TableDigests;
}

/** Every table, view and index by name, and every row of the tables. */
export async function readState(url: string): Promise<State> {
  const relations = await rowsOf<{ name: string }>(
    url,
    `SELECT nspname || '.' || relname AS name FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
     WHERE nspname IN ('homeward', 'analytics') ORDER BY 1`,
  );
  // Each start makes a new link for the owner, and the secret is random.
  const { account_link, deployment_fact, ...tables } = await digestTables(url, BY_CHANCE);
  return { relations: relations.map(({ name }) => name), tables };
}
