import { hashSecret, newSecret } from '@/lib/auth/secrets';
import { TOKEN_NAME_LENGTH, TOKEN_PREFIX, type Token, type TokenKind } from '@/lib/auth/token';
import { Problem } from '@/lib/domain/problem';
import { withoutOverrides } from '@/lib/domain/text-direction';
import { recordAudit } from './audit';
import { db, transaction } from './client';
import { lockShelter, type Shelter } from './shelters';

const MOST_TOKENS = 50;
const HINT_LENGTH = 4;
/** A use is noted no more often than this, so that reading seldom writes. */
const LAST_USE_MS = 60_000;

function checkedName(text: string): string {
  const name = withoutOverrides(text).trim();
  if (name !== '' && name.length <= TOKEN_NAME_LENGTH && !/\p{Cc}/u.test(name)) return name;
  throw new Problem(
    'invalid_name',
    `Name the token after what will use it, in one line of up to ${TOKEN_NAME_LENGTH} characters.`,
  );
}

/** Returns the secret, which is stored nowhere. */
export async function createToken(
  shelterId: number,
  { kind, ...given }: { name: string; kind: TokenKind },
  actor: string,
): Promise<string> {
  const name = checkedName(given.name);
  const secret = TOKEN_PREFIX + newSecret();
  await transaction(async (tx) => {
    const { synthetic } = await lockShelter(tx, shelterId);
    if (synthetic && kind === 'import') {
      throw new Problem('sample_shelter', 'The sample shelter takes no files, so it has no import tokens.');
    }
    const others = await tx.apiToken.findMany({ where: { shelterId }, select: { name: true } });
    if (others.some((other) => other.name === name)) {
      throw new Problem(
        'name_taken',
        `There already is a token “${name}”. Revoke it, or choose another name.`,
        409,
      );
    }
    if (others.length >= MOST_TOKENS) {
      throw new Problem(
        'too_many_tokens',
        `A shelter can have ${MOST_TOKENS} tokens. Revoke one first.`,
        409,
      );
    }
    const stored = { secretHash: hashSecret(secret), hint: secret.slice(-HINT_LENGTH) };
    await tx.apiToken.create({ data: { shelterId, name, kind, createdBy: actor, ...stored } });
    await recordAudit(tx, {
      shelterId,
      actor,
      topic: 'connections',
      summary: `Made the ${kind} token “${name}”.`,
    });
  });
  return secret;
}

/** Oldest first. */
export async function listTokens(shelterId: number): Promise<Token[]> {
  const tokens = await db().apiToken.findMany({
    where: { shelterId },
    omit: { shelterId: true, secretHash: true },
    orderBy: { id: 'asc' },
  });
  return tokens as Token[];
}

export async function revokeToken(shelterId: number, given: string, actor: string): Promise<void> {
  const name = checkedName(given);
  await transaction(async (tx) => {
    const { count } = await tx.apiToken.deleteMany({ where: { shelterId, name } });
    if (count === 0)
      throw new Problem('not_found', `There is no token “${name}”. It may be revoked already.`, 404);
    await recordAudit(tx, {
      shelterId,
      actor,
      topic: 'connections',
      summary: `Revoked the token “${name}”.`,
    });
  });
}

/** The token with this secret, if it is that shelter's. Its use is noted. */
export async function presentToken(
  slug: string,
  secret: string,
): Promise<(Pick<Token, 'name' | 'kind'> & { shelter: Shelter }) | null> {
  const token = await db().apiToken.findUnique({
    where: { secretHash: hashSecret(secret) },
    include: { shelter: true },
  });
  if (token?.shelter.slug !== slug) return null;
  if (Date.now() - (token.lastUsedAt?.getTime() ?? 0) > LAST_USE_MS) {
    await db().apiToken.updateMany({ where: { id: token.id }, data: { lastUsedAt: new Date() } });
  }
  return { name: token.name, kind: token.kind as TokenKind, shelter: token.shelter };
}
