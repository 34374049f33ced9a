// Starts and ends the session of the browser that called a server action.
import { parseSetCookieHeader, toCookieOptions } from 'better-auth/cookies';
import { cookies, headers } from 'next/headers';
import { COOKIE_PREFIX } from './access';
import { networkOf } from './network';
import { configuredOrigin, requireOwnOrigin } from './origin';
import { closeSession } from './sessions';
import { browserMark, signInWithPassword } from './sign-in';

const MARK_COOKIE = `${COOKIE_PREFIX}.browser`;
const MARK_SECONDS = 365 * 86_400;

/** Actions that need no session check the origin too, or another site could sign a browser in as someone else. */
export async function actionOrigin(): Promise<string> {
  return requireOwnOrigin(await headers());
}

async function isSecure(): Promise<boolean> {
  return (await actionOrigin()).startsWith('https:');
}

async function sendCookies(setCookies: string[]): Promise<void> {
  const [jar, secure] = await Promise.all([cookies(), isSecure()]);
  for (const [name, cookie] of setCookies.flatMap((header) => [...parseSetCookieHeader(header)])) {
    jar.set(name, cookie.value, { ...toCookieOptions(cookie), secure });
  }
}

async function startSession(email: string, password: string, mark: string | undefined): Promise<void> {
  const secure = await isSecure();
  await sendCookies(await signInWithPassword(email, password, mark, networkOf(await headers())));
  const options = { httpOnly: true, sameSite: 'strict', secure, maxAge: MARK_SECONDS } as const;
  (await cookies()).set(MARK_COOKIE, await browserMark(email), options);
}

export async function signBrowserIn(email: string, password: string): Promise<void> {
  await startSession(email, password, (await cookies()).get(MARK_COOKIE)?.value);
}

/** For a password that this browser has just chosen: earlier wrong guesses must not keep it out. */
export async function signInWithNewPassword(email: string, password: string): Promise<void> {
  await startSession(email, password, await browserMark(email));
}

export async function signBrowserOut(): Promise<void> {
  await actionOrigin();
  await sendCookies(await closeSession(await headers()));
}

/** An address for someone else to open. */
export async function shareableLink(path: string): Promise<string> {
  return (configuredOrigin() ?? (await actionOrigin())) + path;
}
