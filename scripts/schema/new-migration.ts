import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readMigrations } from '@/lib/db/migration-files';
import { readSchema, schemaDiff } from '@/lib/db/schema-diff';
import { packagePath } from '@/lib/package-root';

const name = process.argv[2] ?? '';
if (!/^[a-z0-9_]+$/.test(name)) {
  console.error('Name the migration in lower case with underscores: npm run db:migration add_kennels');
  process.exit(1);
}

const sql = await schemaDiff(readMigrations(), readSchema());
if (sql === null) {
  console.log('The migrations already match the schema.');
} else {
  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = packagePath('prisma', 'migrations', `${timestamp}_${name}`);
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${path.relative('.', folder)}. Read it before you commit it.`);
}
