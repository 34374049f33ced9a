import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '@/lib/package-root';

export interface Migration {
  name: string;
  sql: string;
}

/** The committed migrations, oldest first. */
export function readMigrations(): Migration[] {
  const folder = packagePath('prisma', 'migrations');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(folder, name, 'migration.sql'), 'utf8') }));
}
