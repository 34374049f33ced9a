import { actorOf } from '@/lib/audit/entry';
import { listRoles } from '@/lib/db/accounts/memberships';
import { findShelter } from '@/lib/db/shelters';
import { SLUG_PATTERN } from '@/lib/domain/settings';
import { requireOwnOrigin } from './origin';
import { lacksRight, noSuchShelter, rightsOf, type Access, type Right, type User } from './rights';

export const COOKIE_PREFIX = 'homeward';

export type Incoming = Pick<Request, 'headers' | 'method'>;

function hasSessionCookie(headers: Headers): boolean {
  return headers.get('cookie')?.includes(`${COOKIE_PREFIX}.session_token=`) ?? false;
}

export async function identifyUser(headers: Headers): Promise<User | null> {
  if (!hasSessionCookie(headers)) return null;
  // Loaded on demand, so that a visitor to a published shelter never waits for better-auth.
  const { sessionUser } = await import('./sessions');
  return sessionUser(headers);
}

/** The user behind a request. Refuses a change that another origin sent with their cookie. */
export async function identifySender({ headers, method }: Incoming): Promise<User | null> {
  const user = await identifyUser(headers);
  if (user && method !== 'GET' && method !== 'HEAD') requireOwnOrigin(headers);
  return user;
}

/** Null where there is no such shelter. The user, the shelter and its roles are read side by side. */
export async function readAccess(
  headers: Headers,
  slug: unknown,
  reader: Promise<User | null>,
): Promise<Access | null> {
  const valid = typeof slug === 'string' && SLUG_PATTERN.test(slug);
  const [user, shelter, roles] = await Promise.all([
    reader,
    valid ? findShelter(slug) : null,
    valid && hasSessionCookie(headers) ? listRoles(slug) : null,
  ]);
  if (!shelter) return null;
  const role = (user && roles?.get(user.id)) ?? null;
  return {
    shelter,
    actor: user ? actorOf(user) : 'a visitor',
    userId: user?.id ?? null,
    user,
    can: rightsOf({ isOwner: user?.isOwner ?? false, role }, shelter),
  };
}

export async function requireRight(request: Incoming, slug: string, right: Right): Promise<Access> {
  const access = await readAccess(request.headers, slug, identifySender(request));
  if (!access?.can.figures) throw noSuchShelter();
  if (!access.can[right]) throw lacksRight(access.user, right);
  return access;
}
