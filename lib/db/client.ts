import { PrismaPg } from '@prisma/adapter-pg';
import { logError } from '@/lib/log/log';
import { KEEP_ALIVE } from './connection';
import { Prisma, PrismaClient } from './generated/client';
import { createPool } from './pool';

export { Prisma };

/** The client inside a transaction. `db()` also fits it. */
export type Tx = Prisma.TransactionClient;

/** An import of millions of stays is one transaction, and on the embedded database all others wait for it. */
const TRANSACTION_MS = 60 * 60_000;
const CONNECT_MS = 30_000;

// On the global object, since Next bundles this module once for each of its layers and reloads it in development.
const shared: typeof globalThis & { homewardDb?: PrismaClient } = globalThis;

/** The process's one client. It connects on first use. */
export function db(): PrismaClient {
  shared.homewardDb ??= new PrismaClient({
    adapter: new PrismaPg(createPool({ connectionTimeoutMillis: CONNECT_MS, ...KEEP_ALIVE }), {
      schema: 'homeward',
      disposeExternalPool: true,
      onPoolError: (error) => logError('database.connection_lost', error),
    }),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: TRANSACTION_MS, timeout: TRANSACTION_MS },
  });
  return shared.homewardDb;
}

/** Lands whole or not at all. Use only `tx` inside: on the embedded database, `db()` would wait for ever. */
export function transaction<T>(
  work: (tx: Tx) => Promise<T>,
  options?: { isolationLevel?: Prisma.TransactionIsolationLevel },
): Promise<T> {
  return db().$transaction(work, options);
}

/** Closes the connections. The next `db()` reads `DATABASE_URL` again. */
export async function disconnect(): Promise<void> {
  const client = shared.homewardDb;
  shared.homewardDb = undefined;
  await client?.$disconnect();
}
