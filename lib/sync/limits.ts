import { Problem } from '@/lib/domain/problem';
import { LIMITS } from '@/lib/ingest/limits';
import { maxUploadBytes } from '@/lib/upload/limits';

export interface PullSize {
  /** As CSV. */
  bytes: number;
  rows: number;
}

/**
 * For all the datasets of one sync. Memory goes by rows more than by bytes, and a pull's rows are counted as
 * they arrive, so it may be larger than an upload: Austin's four datasets are close to that limit.
 */
export function maxPullSize(): PullSize {
  return process.env.VERCEL
    ? { bytes: 120_000_000, rows: 750_000 }
    : { bytes: maxUploadBytes(), rows: LIMITS.rows };
}

/** A function on Vercel has 300 s, and what is pulled must still be read and stored. */
export function pullTimeMs(): number {
  return process.env.VERCEL ? 220_000 : 30 * 60_000;
}

/** Runs `work` with a signal that fires when its time is up, or when `outer` does. */
export async function withinTime<T>(
  ms: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const clock = new AbortController();
  const message = `The portal was too slow: the sync gave up after ${Math.round(ms / 1000)} seconds.`;
  const timer = setTimeout(() => clock.abort(new Problem('out_of_time', message, 504)), ms);
  try {
    return await work(outer ? AbortSignal.any([clock.signal, outer]) : clock.signal);
  } finally {
    clearTimeout(timer);
  }
}
