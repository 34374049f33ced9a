import { db } from './client';

/** Resolves if the database answers and has been migrated. */
export async function checkDatabase(): Promise<void> {
  await db().shelter.findFirst({ select: { id: true } });
}
