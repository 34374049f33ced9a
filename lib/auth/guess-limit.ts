import { returnAttempt, takeAttempt, type AttemptLimit } from '@/lib/db/accounts/attempts';
import { Problem } from '@/lib/domain/problem';
import { countOf } from '@/lib/format/numbers';
import { hashSecret } from './secrets';

const WINDOW_MINUTES = 15;

/** Wrong guesses at one secret. Never counted by network address: a client can forge it, and an office shares one. */
export function guessesAt(subject: string): AttemptLimit {
  return { key: hashSecret(subject), attempts: 10, minutes: WINDOW_MINUTES };
}

/** Wrong guesses at all accounts together, which stops one password being tried on many addresses. */
export const GUESSES_AT_ANYONE: AttemptLimit = { key: 'anyone', attempts: 200, minutes: WINDOW_MINUTES };

/** Runs `guess` if every limit allows it. Only a wrong guess, one that gives null or false, stays counted. */
export async function limitGuesses<Result>(
  limits: AttemptLimit[],
  guess: () => Promise<Result>,
): Promise<Result> {
  for (const [index, limit] of limits.entries()) {
    const wait = await takeAttempt(limit);
    if (wait === 0) continue;
    await Promise.all(limits.slice(0, index).map(returnAttempt));
    throw new Problem(
      'too_many_attempts',
      `Too many wrong attempts. Try again in ${countOf(wait, 'minute')}.`,
      429,
    );
  }
  const result = await guess();
  if (result) await Promise.all(limits.map(returnAttempt));
  return result;
}
