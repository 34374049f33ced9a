/** How a shelter's latest sync went, as stored. */
export interface LatestSync {
  startedAt: Date;
  endedAt: Date | null;
  failure: string | null;
  succeededAt: Date | null;
}

export interface SyncStatus {
  running: boolean;
  startedAt: Date;
  succeededAt: Date | null;
  /** What an admin should be told on every page. */
  trouble: { title: string; cause: string } | null;
}

export const HOUR_MS = 3_600_000;
const OVERDUE_MS = 48 * HOUR_MS;

function troubleOf(
  { startedAt, endedAt, failure }: LatestSync,
  running: boolean,
  now: Date,
): SyncStatus['trouble'] {
  const title = 'The last sync failed, and stored nothing';
  if (failure) return { title, cause: failure };
  if (running) return null;
  if (!endedAt)
    return { title, cause: 'It was cut off: the server stopped, ran out of time or lost its database.' };
  if (now.getTime() - startedAt.getTime() < OVERDUE_MS) return null;
  return {
    title: 'No sync has run for over two days',
    cause: 'The daily sync needs “homeward start” to be running or, on Vercel, CRON_SECRET to be set.',
  };
}

export function statusOf(latest: LatestSync, running: boolean, now: Date): SyncStatus {
  const { startedAt, succeededAt } = latest;
  return { running, startedAt, succeededAt, trouble: troubleOf(latest, running, now) };
}

/** A day after a sync that worked, and an hour after one that didn't. */
export function isDue(latest: LatestSync, now: Date): boolean {
  const rest = latest.endedAt && !latest.failure ? 24 * HOUR_MS : HOUR_MS;
  return now.getTime() - latest.startedAt.getTime() >= rest;
}
