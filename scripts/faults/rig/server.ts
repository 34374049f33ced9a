// The two kinds of database, behind one way of making, copying and looking into them.
import { cp, rm } from 'node:fs/promises';
import path from 'node:path';
import { withConnection } from '@/lib/db/connection';
import { openEmbedded } from '@/lib/db/embedded/open-embedded';
import { type Cluster, createCluster } from '@/lib/db/testing/cluster';
import { uniqueSlug } from '@/lib/db/testing/unique-slug';
import { errorCode } from '@/lib/log/log';

export const DATABASES = ['embedded', 'postgresql'] as const;
export type DatabaseKind = (typeof DATABASES)[number];

export interface Database {
  /** For a command that is to use it. */
  settings: Record<string, string>;
  /** Commands may run meanwhile. An embedded database that nobody has open is opened as any command would. */
  visit<T>(work: (url: string) => Promise<T>): Promise<T>;
  copy(): Promise<Database>;
  remove(): Promise<void>;
}

export interface Server {
  /** With nothing in it, not even tables. */
  create(): Promise<Database>;
  cluster?: Cluster;
}

function embeddedIn(parent: string): Database {
  const folder = path.join(parent, uniqueSlug('data'));
  return {
    settings: { DATABASE_URL: '', HOMEWARD_DATA_DIR: folder },
    async visit(work) {
      const database = await openEmbedded(folder, { role: 'server' }).catch((error: unknown) => {
        if (errorCode(error) !== 'data_folder_taken') throw error;
        return openEmbedded(folder, { role: 'command' });
      });
      return work(database.url).finally(() => database.close());
    },
    async copy() {
      const copy = embeddedIn(parent);
      await cp(folder, copy.settings.HOMEWARD_DATA_DIR, { recursive: true });
      return copy;
    },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

async function createOn(cluster: Cluster, template: string): Promise<Database> {
  const name = uniqueSlug();
  const run = (sql: string): Promise<void> =>
    withConnection(cluster.url, async (client) => void (await client.query(sql)));
  await run(`CREATE DATABASE "${name}" TEMPLATE "${template}"`);
  const url = new URL(name, cluster.url).href;
  return {
    settings: { DATABASE_URL: url },
    async visit(work) {
      // The session of a client that has been killed may still be carrying out its COMMIT.
      await run(`DO $$ BEGIN
        WHILE EXISTS (SELECT FROM pg_stat_activity WHERE datname = '${name}' AND backend_xid IS NOT NULL) LOOP
          PERFORM pg_sleep(0.02), pg_stat_clear_snapshot();
        END LOOP; END $$`);
      return work(url);
    },
    copy: () => createOn(cluster, name),
    remove: () => run(`DROP DATABASE "${name}" WITH (FORCE)`),
  };
}

/** All that it stores is under `parent`. Remove its cluster afterwards. */
export async function startServer(kind: DatabaseKind, parent: string): Promise<Server> {
  if (kind === 'embedded') return { create: async () => embeddedIn(parent) };
  const cluster = await createCluster(parent);
  return { cluster, create: () => createOn(cluster, 'template1') };
}

export async function rowsOf<Row extends object>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  return withConnection(url, async (client) => (await client.query<Row>(sql, values)).rows);
}
