import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@/lib/domain/problem';
import { db } from './client';

/** Less than a monitor waits, so that it hears why. */
const PATIENCE_SECONDS = 5;

async function outOfPatience(signal: AbortSignal): Promise<never> {
  await sleep(PATIENCE_SECONDS * 1000, undefined, { signal });
  throw new Problem(
    'database_busy',
    `The database has not answered for ${PATIENCE_SECONDS} seconds. It may be busy with a large import or a restore.`,
    503,
  );
}

/** Resolves if the database answers in time and has been migrated. */
export async function checkDatabase(): Promise<void> {
  const done = new AbortController();
  await Promise.race([db().shelter.findFirst({ select: { id: true } }), outOfPatience(done.signal)]).finally(
    () => done.abort(),
  );
}
