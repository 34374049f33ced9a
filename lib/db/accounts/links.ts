import { hashSecret, newSecret } from '@/lib/auth/secrets';
import { Problem } from '@/lib/domain/problem';
import type { Tx } from '../client';
import type { AccountLink } from '../generated/client';
import { sweepExpired } from './sweep';

type Purpose = AccountLink['purpose'];
type LinkDetails = Partial<Pick<AccountLink, 'email' | 'role' | 'shelterId' | 'issuerId'>>;

const KINDS: Record<Purpose, { page: string; days: number; remedy: string }> = {
  setup: { page: '/setup', days: 7, remedy: 'Start Homeward again for a new one.' },
  invitation: {
    page: '/invite',
    days: 7,
    remedy: 'If you have used it, sign in. If not, ask an admin for a new one.',
  },
  reset: { page: '/reset', days: 1, remedy: 'Ask an admin for a new one.' },
};

export interface IssuedLink {
  /** Holds the secret, which is shown this once and stored only as a hash. */
  path: string;
  days: number;
}

export async function issueLink(tx: Tx, purpose: Purpose, details: LinkDetails = {}): Promise<IssuedLink> {
  const { page, days } = KINDS[purpose];
  const secret = newSecret();
  await sweepExpired(tx);
  await tx.accountLink.create({
    data: {
      ...details,
      purpose,
      secretHash: hashSecret(secret),
      expiresAt: new Date(Date.now() + days * 86_400_000),
    },
  });
  return { path: `${page}?token=${secret}`, days };
}

export function findLink(tx: Tx, purpose: Purpose, secret: string): Promise<AccountLink | null> {
  return tx.accountLink.findFirst({
    where: { purpose, secretHash: hashSecret(secret), expiresAt: { gt: new Date() } },
  });
}

export function deadLink(purpose: Purpose): Problem {
  return new Problem(
    'dead_link',
    `This link has been used, has expired or was withdrawn. ${KINDS[purpose].remedy}`,
    410,
  );
}
