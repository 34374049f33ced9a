import { expect, test } from 'vitest';
import { readMigrations } from './migration-files';
import { readSchema, schemaDiff } from './schema-diff';

test('the migrations match the schema: if not, run `npm run db:migration NAME`', async () => {
  expect(await schemaDiff(readMigrations(), readSchema())).toBeNull();
});

test('a drift is noticed', async () => {
  const drift = { name: 'drift', sql: 'ALTER TABLE homeward.shelter ADD COLUMN motto text' };
  expect(await schemaDiff([...readMigrations(), drift], readSchema())).toContain('DROP COLUMN "motto"');
});
