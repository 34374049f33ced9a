// Tokens open the API alone. Pages and server actions never read one.
import { presentToken } from '@/lib/db/tokens';
import { Problem } from '@/lib/domain/problem';
import { requireRight, type Incoming } from './access';
import type { Access, Right } from './rights';
import { TOKEN_POWERS, TOKEN_PREFIX } from './token';

/** Null unless the request means to give a token: other schemes may be for a proxy in front. */
function givenSecret(headers: Headers): string | null {
  const header = headers.get('authorization') ?? '';
  if (/^bearer\b/i.test(header)) return header.slice('bearer'.length).trim();
  return header.startsWith(TOKEN_PREFIX) ? header : null;
}

/**
 * For the API's routes: a token, or else whatever a page would accept. A token needs no origin check,
 * since a browser never adds one by itself.
 */
export async function authorizeApi(
  slug: string,
  right: Right,
  request: Incoming,
): Promise<Pick<Access, 'shelter' | 'actor'>> {
  const secret = givenSecret(request.headers);
  if (secret === null) return requireRight(request, slug, right);
  const token = await presentToken(slug, secret);
  if (!token) {
    // One answer for every cause, so that it says nothing of which shelters exist.
    const message =
      'This token does not open this address: it is incomplete, revoked or another shelter’s. An admin can make one on the Connect page.';
    throw new Problem('invalid_token', message, 401);
  }
  const { may, rights } = TOKEN_POWERS[token.kind];
  if (!rights.includes(right)) {
    throw new Problem('forbidden', `This token ${may}. Ask an admin for one of the other kind.`, 403);
  }
  return { shelter: token.shelter, actor: `API token “${token.name}”` };
}
