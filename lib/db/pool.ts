import { attachDatabasePool } from '@vercel/functions/db-connections';
import pg from 'pg';
import { connectionSettings, databaseUrl } from './database-url';

/** The connections that Prisma uses. */
export function createPool(options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ ...connectionSettings(databaseUrl()), ...options });
  // Vercel freezes an idle instance, which would wake to dead connections. This has it wait until they are closed.
  if (process.env.VERCEL) attachDatabasePool(pool);
  return pool;
}
