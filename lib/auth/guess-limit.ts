import { returnAttempt, takeAttempt, type AttemptLimit } from '@/lib/db/accounts/attempts';
import { Problem } from '@/lib/domain/problem';
import { countOf } from '@/lib/format/numbers';
import { hashSecret } from './secrets';

const WINDOW_MINUTES = 15;

/** Wrong guesses at one secret. */
export function guessesAt(subject: string): AttemptLimit {
  return { key: hashSecret(subject), attempts: 10, minutes: WINDOW_MINUTES };
}

/** How many networks must use up their own guesses before everyone else is kept out. */
const NETWORKS = 10;

/**
 * Wrong passwords from browsers that have not signed in before: at one account, and at all together, which stops
 * one password being tried on many. A network uses up only a share of each, so one stranger cannot keep others out.
 * The totals still hold against someone who has many networks, or can forge them.
 */
export function passwordGuesses(email: string, network: string): AttemptLimit[] {
  const limitsOf = (from: string): AttemptLimit[] => [
    guessesAt(`account:${email}${from}`),
    { ...guessesAt(`anyone${from}`), attempts: 200 },
  ];
  const totals = limitsOf('').map((limit) => ({ ...limit, attempts: limit.attempts * NETWORKS }));
  // Its own come first: an attempt that they refuse never counts in the totals, even for a moment.
  return [...limitsOf(` from ${network}`), ...totals];
}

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
