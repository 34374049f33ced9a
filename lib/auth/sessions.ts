// better-auth is only ever called from the server. Its HTTP endpoints, sign-up among them, are not mounted.
import { isAPIError } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import type { Auth, BetterAuthOptions } from 'better-auth/types';
import { rememberFact } from '@/lib/db/accounts/deployment';
import { sessionStore } from '@/lib/db/accounts/session-store';
import { COOKIE_PREFIX } from './access';
import { configuredOrigin, servedOverHttps } from './origin';
import type { User } from './rights';
import { newSecret } from './secrets';

const SESSION_DAYS = 30;

export async function signingSecret(): Promise<string> {
  return process.env.BETTER_AUTH_SECRET || rememberFact('sign_in_secret', newSecret());
}

async function createAuth(): Promise<Auth> {
  return betterAuth<BetterAuthOptions>({
    // Only the links and redirects of its own endpoints would use this.
    baseURL: configuredOrigin() ?? 'http://localhost',
    secret: await signingSecret(),
    database: sessionStore(),
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { additionalFields: { isOwner: { type: 'boolean', input: false } } },
    // A page cannot set a cookie, so it could not extend a session.
    session: { expiresIn: SESSION_DAYS * 86_400, disableSessionRefresh: true },
    advanced: {
      cookiePrefix: COOKIE_PREFIX,
      useSecureCookies: servedOverHttps(),
      ipAddress: { disableIpTracking: true },
    },
    logger: { level: 'error' },
    telemetry: { enabled: false },
  });
}

let instance: Promise<Auth> | undefined;

function auth(): Promise<Auth> {
  instance ??= createAuth().catch((error: unknown) => {
    // The database may be back by the next request.
    instance = undefined;
    throw error;
  });
  return instance;
}

export async function sessionUser(headers: Headers): Promise<User | null> {
  const session = await (await auth()).api.getSession({ headers });
  if (!session) return null;
  const { user } = session;
  return {
    id: user.id,
    name: user.name,
    email: user.email,
    isOwner: 'isOwner' in user && user.isOwner === true,
  };
}

/** The `Set-Cookie` headers of a new session, or null for a wrong address or password. */
export async function openSession(email: string, password: string): Promise<string[] | null> {
  try {
    const { headers } = await (
      await auth()
    ).api.signInEmail({ body: { email, password }, returnHeaders: true });
    return headers.getSetCookie();
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500) return null;
    throw error;
  }
}

/** Ends the request's session, and returns the `Set-Cookie` headers that clear it. */
export async function closeSession(headers: Headers): Promise<string[]> {
  const answer = await (await auth()).api.signOut({ headers, returnHeaders: true });
  return answer.headers.getSetCookie();
}
