/** The daily run: every shelter with a feed, one after another. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isProblem, Problem } from '@/lib/domain/problem';
import { log, logError } from '@/lib/log/log';
import { isDue, type LatestSync } from '@/lib/sync/status';
import { pullTimeMs } from '@/lib/sync/limits';
import { db } from '../client';
import { syncShelter, type SyncOrder } from './sync-shelter';

const ACTOR = 'Daily sync';
const LOOK_EVERY_MS = 10 * 60_000;
/** With less time left than this, a shelter is left for the next run, in which it goes first. */
const LEAST_TIME_MS = 30_000;

export type DailyOutcome = 'stored' | 'unchanged' | 'failed' | 'busy' | 'postponed';

/** The longest unsynced first. */
export async function syncedShelters(): Promise<{ slug: string; latest: LatestSync }[]> {
  // A feed is only ever added by a sync, so each such shelter has a state.
  const states = await db().syncState.findMany({
    where: { shelter: { feeds: { some: {} } } },
    include: { shelter: { select: { slug: true } } },
    orderBy: { startedAt: 'asc' },
  });
  return states.map(({ shelter, ...latest }) => ({ slug: shelter.slug, latest }));
}

/** A failure is stored for the shelter's admins, and doesn't hold up the others. */
async function syncOne(slug: string, order: Omit<SyncOrder, 'actor'>): Promise<DailyOutcome> {
  try {
    const { stored } = await syncShelter({ slug }, { ...order, actor: ACTOR });
    log('info', 'sync.done', { shelter: slug, import: stored?.number });
    return stored ? 'stored' : 'unchanged';
  } catch (error) {
    logError('sync.failed', error, { shelter: slug });
    return isProblem(error) && error.code === 'sync_running' ? 'busy' : 'failed';
  }
}

/** For a host's scheduler: all the shelters share one function's time. */
export async function syncAllInTime(timeMs: number = pullTimeMs()): Promise<Record<string, DailyOutcome>> {
  const deadline = Date.now() + timeMs;
  const outcomes: Record<string, DailyOutcome> = {};
  for (const { slug } of await syncedShelters()) {
    const left = deadline - Date.now();
    outcomes[slug] = left < LEAST_TIME_MS ? 'postponed' : await syncOne(slug, { timeMs: left });
  }
  return outcomes;
}

async function syncDue(signal: AbortSignal): Promise<void> {
  for (const { slug, latest } of await syncedShelters()) {
    if (!signal.aborted && isDue(latest, new Date())) await syncOne(slug, { signal });
  }
}

/**
 * For the launcher. It looks often and goes by the database, so a machine that slept or restarted catches up.
 * The function it gives stops it, and resolves once it has let go of the database.
 */
export function startDailySync(): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  const running = (async (): Promise<void> => {
    while (!signal.aborted) {
      await syncDue(signal).catch((error: unknown) => logError('sync.daily_failed', error));
      await sleep(LOOK_EVERY_MS, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => {
    stop.abort(new Problem('stopped', 'Homeward was stopped during the sync.', 503));
    return running;
  };
}
