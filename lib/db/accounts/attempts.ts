import { db } from '../client';
import { sweepExpired } from './sweep';

export interface AttemptLimit {
  key: string;
  attempts: number;
  minutes: number;
}

/**
 * Counts one attempt, and returns the minutes to wait: 0 if it may go ahead.
 * It is one statement, made before the attempt, so that attempts sent together cannot all slip in.
 */
export async function takeAttempt({ key, attempts, minutes }: AttemptLimit): Promise<number> {
  const now = new Date();
  await db().attemptCount.deleteMany({ where: { key, resetsAt: { lte: now } } });
  await sweepExpired(db());
  const { count, resetsAt } = await db().attemptCount.upsert({
    where: { key },
    create: { key, count: 1, resetsAt: new Date(now.getTime() + minutes * 60_000) },
    update: { count: { increment: 1 } },
  });
  return count > attempts ? Math.min(minutes, Math.ceil((resetsAt.getTime() - now.getTime()) / 60_000)) : 0;
}

export async function returnAttempt({ key }: AttemptLimit): Promise<void> {
  await db().attemptCount.updateMany({ where: { key, count: { gt: 0 } }, data: { count: { decrement: 1 } } });
}
