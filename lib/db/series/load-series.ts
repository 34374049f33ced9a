import { LRUCache } from 'lru-cache';
import { makeSeries, periodOf, type Series, type SeriesFacts } from '@/lib/series/series';
import { db, type Tx } from '../client';
import type { Shelter } from '../shelters';

const MOST_SHELTERS_IN_MEMORY = 50;

// On the global object, since Next bundles this module once for each of its layers.
const shared: typeof globalThis & { homewardSeries?: LRUCache<string, Promise<Series[]>> } = globalThis;
const cache = (shared.homewardSeries ??= new LRUCache({ max: MOST_SHELTERS_IN_MEMORY }));

/** In one statement, so that an import that lands meanwhile is seen whole or not at all. */
export async function readSeries(tx: Tx, shelterId: number): Promise<Series[]> {
  const rows = await tx.$queryRaw<(SeriesFacts & { points: string })[]>`
    SELECT key, name, unit, grain, rule, synthetic,
           (SELECT json_agg(json_build_array(date - date 'epoch', value))::text FROM homeward.fact_series
            WHERE shelter_id = series.shelter_id AND series_key = series.key) AS points
    FROM homeward.dim_series AS series WHERE shelter_id = ${shelterId} ORDER BY key COLLATE "C"`;
  return rows.map(({ points, ...facts }) => {
    const byDay: [number, number][] = JSON.parse(points);
    return makeSeries(
      facts,
      byDay.map(([day, value]) => [periodOf(facts.grain, day), value]),
    );
  });
}

/** The shelter's series by key, at its version or a newer one. A process loads each version once. */
export function loadSeries({ id, dataVersion }: Shelter): Promise<Series[]> {
  const version = `${id} ${dataVersion}`;
  let series = cache.get(version);
  if (!series) {
    cache.set(version, (series = readSeries(db(), id)));
    series.catch(() => cache.delete(version));
  }
  return series;
}
