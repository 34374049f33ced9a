import { expect, test } from 'vitest';
import { db } from './client';
import { databaseOutage } from './failure';

function raise(state: string): Promise<unknown> {
  return db()
    .$executeRawUnsafe(`DO $$ BEGIN RAISE 'no room' USING ERRCODE = '${state}'; END $$`)
    .catch((error: unknown) => error);
}

test('a full disk is explained, and a fault in a statement is not', async () => {
  expect(databaseOutage(await raise('53100'))?.message).toContain('The database failed (no room)');
  expect(databaseOutage(await raise('22012'))).toBeNull();
});
