// The one door to a shelter: every page, server action, route and download comes through here.
import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { Problem } from '@/lib/domain/problem';
import { identifySender, identifyUser, readAccess, requireRight, type Incoming } from './access';
import { localPath, signInPath } from './origin';
import { lacksRight, type Access, type Right, type User } from './rights';

/** Set by the proxy, since a page is not told its own address. */
const PATH_HEADER = 'x-homeward-path';

interface Reads {
  user: Promise<User | null>;
  shelters: Map<string, Promise<Access | null>>;
}

/** What one render has read. Next gives each request its own `headers()` object, so nothing outlives the request. */
const renders = new WeakMap<Headers, Reads>();

function readsOf(incoming: Headers): Reads {
  const reads = renders.get(incoming) ?? { user: identifyUser(incoming), shelters: new Map() };
  renders.set(incoming, reads);
  return reads;
}

/** A server action has no request object, and is always a POST. */
async function actionRequest(): Promise<Incoming> {
  return { headers: await headers(), method: 'POST' };
}

async function sendToSignIn(fallback: string): Promise<never> {
  redirect(signInPath(localPath((await headers()).get(PATH_HEADER) ?? fallback)));
}

/** For pages and layouts. A server action calls `authorizeUser`. */
export async function currentUser(): Promise<User | null> {
  return readsOf(await headers()).user;
}

/** For a page that any account may open. */
export async function openAccountPage(): Promise<User> {
  return (await currentUser()) ?? sendToSignIn('/');
}

/** For pages and layouts, which share one read. A private shelter and a missing one look the same. */
export async function openShelterPage(slug: string, right: Right): Promise<Access> {
  const incoming = await headers();
  const { user, shelters } = readsOf(incoming);
  const reading = shelters.get(slug) ?? readAccess(incoming, slug, user);
  shelters.set(slug, reading);
  const access = await reading;
  if (access?.can[right]) return access;
  return (await user) ? notFound() : sendToSignIn(`/s/${slug}`);
}

/** For server actions, and for route handlers, which pass their request. */
export async function authorize(slug: string, right: Right, request?: Request): Promise<Access> {
  return requireRight(request ?? (await actionRequest()), slug, right);
}

/** For a server action that any account may call. */
export async function authorizeUser(): Promise<User> {
  const user = await identifySender(await actionRequest());
  if (!user) throw new Problem('sign_in_required', 'You are signed out. Sign in, then try again.', 401);
  return user;
}

export async function authorizeOwner(): Promise<User> {
  const user = await authorizeUser();
  if (!user.isOwner) throw lacksRight(user, 'owner');
  return user;
}

/** For a server action that needs to know which admin called it. */
export async function authorizeAdmin(slug: string): Promise<Access & { user: User }> {
  const { user, ...access } = await authorize(slug, 'admin');
  if (!user) throw lacksRight(user, 'admin');
  return { ...access, user };
}
