import { expect, test } from 'vitest';
import { db, Prisma } from './client';
import { withConnection } from './connection';
import { databaseUrl } from './database-url';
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

test("a reset is an outage only if it is the database's connection", async () => {
  const reset = Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' });
  const viaPrisma = new Prisma.PrismaClientKnownRequestError(reset.message, {
    code: reset.code,
    clientVersion: '',
  });
  expect(databaseOutage(viaPrisma)?.code).toBe('database_unreachable');
  expect(databaseOutage(reset)).toBeNull();

  const cutOff = withConnection(databaseUrl(), (client) => {
    client.connection.stream.destroy(reset);
    return client.query('SELECT 1');
  });
  await expect(cutOff).rejects.toThrow('The database failed (the connection was lost)');
});
