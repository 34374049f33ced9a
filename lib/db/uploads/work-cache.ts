/** Spares an import the work that its preview has just done. Any process can do without it. */
import { LRUCache } from 'lru-cache';

type Step = 'open' | 'read' | 'plan';
type Work = Partial<Record<Step, { key: string; result: Promise<unknown> }>>;

// On the global object, since Next bundles this module once for each of its layers.
const shared: typeof globalThis & { homewardUploadWork?: LRUCache<string, Work> } = globalThis;
const cache = (shared.homewardUploadWork ??= new LRUCache({ max: 2, ttl: 5 * 60_000, ttlAutopurge: true }));

/** Keeps each step's latest result. `key` must hold all that the result depends on. A failure is not kept. */
export function reuse<T>(uploadId: string, step: Step, key: string, run: () => Promise<T>): Promise<T> {
  const work = cache.get(uploadId) ?? {};
  cache.set(uploadId, work);
  const kept = work[step];
  if (kept?.key === key) return kept.result as Promise<T>;
  const result = run();
  work[step] = { key, result };
  result.catch(() => {
    if (work[step]?.result === result) delete work[step];
  });
  return result;
}

export function forgetWork(uploadId: string): void {
  cache.delete(uploadId);
}
