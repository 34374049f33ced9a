import type pg from 'pg';
import { Problem } from '@/lib/domain/problem';

/** Which of the `known` migrations the database lacks. One that it has beyond them is a refusal. */
export async function pendingMigrations(client: pg.ClientBase, known: string[]): Promise<string[]> {
  const applied = await appliedMigrations(client);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new Problem(
      'database_newer',
      `This database belongs to a newer Homeward (it has the migration ${unknown}). ` +
        'Nothing was changed. Upgrade Homeward to open it.',
      503,
    );
  }
  return known.filter((name) => !applied.includes(name));
}

export async function appliedMigrations(client: pg.ClientBase): Promise<string[]> {
  const table = await client.query(
    `SELECT FROM pg_tables WHERE schemaname = 'homeward' AND tablename = '_prisma_migrations'`,
  );
  if (table.rowCount === 0) return [];
  const { rows } = await client.query<{ migration_name: string }>(
    'SELECT migration_name FROM homeward._prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  return rows.map((row) => row.migration_name);
}
