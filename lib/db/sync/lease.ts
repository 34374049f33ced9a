/** One sync at a time for a shelter, across processes, with no connection held while the portal is read. */
import { randomUUID } from 'node:crypto';
import { Problem } from '@/lib/domain/problem';
import { logError } from '@/lib/log/log';
import { db, type Tx } from '../client';

/** How long a killed process keeps others out. A live one renews it. */
const LEASE_SECONDS = 90;
const RENEW_MS = 20_000;

/** Fails if another sync has taken over. In a transaction, it also keeps one from doing so until that ends. */
export type ConfirmLease = (tx: Tx) => Promise<void>;

function busy(): Problem {
  return new Problem(
    'sync_running',
    'A sync of this shelter is already running. Wait for it to finish.',
    409,
  );
}

export async function withLease<T>(slug: string, work: (confirm: ConfirmLease) => Promise<T>): Promise<T> {
  const holder = randomUUID();
  const taken = await db().$executeRaw`
    INSERT INTO homeward.sync_lease AS lease (slug, holder, expires_at)
    VALUES (${slug}, ${holder}, clock_timestamp() + ${LEASE_SECONDS}::integer * interval '1 second')
    ON CONFLICT (slug) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
    WHERE lease.expires_at < clock_timestamp()`;
  if (taken === 0) throw busy();

  const renew = (tx: Tx): Promise<number> => tx.$executeRaw`
      UPDATE homeward.sync_lease SET expires_at = clock_timestamp() + ${LEASE_SECONDS}::integer * interval '1 second'
      WHERE slug = ${slug} AND holder = ${holder}`;
  const confirm: ConfirmLease = async (tx) => {
    if ((await renew(tx)) === 0) throw busy();
  };
  const report = (error: unknown): void => logError('sync.lease_failed', error, { shelter: slug });
  const renewal = setInterval(() => renew(db()).catch(report), RENEW_MS);
  try {
    return await work(confirm);
  } finally {
    clearInterval(renewal);
    await db().syncLease.deleteMany({ where: { slug, holder } }).catch(report);
  }
}

export async function isLeased(slug: string): Promise<boolean> {
  const live = await db().$queryRaw<unknown[]>`
    SELECT 1 AS live FROM homeward.sync_lease WHERE slug = ${slug} AND expires_at >= clock_timestamp()`;
  return live.length > 0;
}
