import { createHmac } from 'node:crypto';
import { Problem } from '@/lib/domain/problem';
import { guessesAt, limitGuesses, passwordGuesses } from './guess-limit';
import { UNKNOWN_NETWORK } from './network';
import { newSecret, sameSecret } from './secrets';
import { openSession, signingSecret } from './sessions';

/**
 * Proof that a browser has signed in to this account before. It opens nothing, but it gives that browser
 * attempts of its own, so that a stranger's guesses cannot lock the account's real user out.
 */
export async function browserMark(email: string, nonce: string = newSecret()): Promise<string> {
  const signature = createHmac('sha256', await signingSecret()).update(`browser:${email}:${nonce}`);
  return `${nonce}.${signature.digest('base64url')}`;
}

/** The `Set-Cookie` headers of a new session. */
export async function signInWithPassword(
  email: string,
  password: string,
  mark?: string,
  network: string = UNKNOWN_NETWORK,
): Promise<string[]> {
  const known = mark !== undefined && sameSecret(mark, await browserMark(email, mark.split('.')[0]));
  const limits = known ? [guessesAt(`browser:${mark}`)] : passwordGuesses(email, network);
  const cookies = await limitGuesses(limits, () => openSession(email, password));
  if (cookies) return cookies;
  const message =
    'That e-mail address and password do not match. If you forgot yours, ask an admin for a reset link.';
  throw new Problem('wrong_password', message, 401);
}
