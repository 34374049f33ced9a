import type { Tx } from '../client';

/**
 * Deletes the sessions, links and counts of attempts that have run out. It goes with each sign-in and each new link,
 * so nothing has to run on a timer. Rows that another transaction holds are left for the next sweep, not waited for.
 */
export async function sweepExpired(tx: Tx): Promise<void> {
  const now = new Date();
  await tx.$executeRaw`
    WITH sessions AS (
      DELETE FROM homeward.user_session WHERE id IN
        (SELECT id FROM homeward.user_session WHERE expires_at <= ${now} FOR UPDATE SKIP LOCKED)
    ), links AS (
      DELETE FROM homeward.account_link WHERE id IN
        (SELECT id FROM homeward.account_link WHERE expires_at <= ${now} FOR UPDATE SKIP LOCKED)
    )
    DELETE FROM homeward.attempt_count WHERE key IN
      (SELECT key FROM homeward.attempt_count WHERE resets_at <= ${now} FOR UPDATE SKIP LOCKED)`;
}
