import { db, transaction } from './client';
import type { Shelter } from './shelters';

type Parts = Record<string, Uint8Array>;

/** Values that are slow to make, and are made together. */
export interface PartFamily {
  name: string;
  /** All that its parts depend on but the shelter's data: their format, and any setting. */
  version: (shelter: Shelter) => string;
  make: (shelter: Shelter) => Promise<Parts>;
}

// On the global object, since Next bundles this module once for each of its layers.
const shared: typeof globalThis & { homewardMaking?: Map<string, Promise<Parts>> } = globalThis;
const making = (shared.homewardMaking ??= new Map());

async function makeAndStore(shelter: Shelter, family: PartFamily, version: string): Promise<Parts> {
  const { id, dataVersion } = shelter;
  const parts = await family.make(shelter);
  await transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('homeward cached parts'), ${id}::integer)`;
    // If the data moved on meanwhile, the parts may be of either version.
    if ((await tx.shelter.count({ where: { id, dataVersion } })) === 0) return;
    await tx.cachedPart.deleteMany({ where: { shelterId: id, name: { startsWith: `${family.name}/` } } });
    for (const [name, payload] of Object.entries(parts)) {
      await tx.$executeRaw`
        INSERT INTO homeward.cached_part (shelter_id, name, version, payload)
        VALUES (${id}, ${`${family.name}/${name}`}, ${version}, ${payload})`;
    }
  });
  return parts;
}

/** Made by the first reader of each version of the data, and kept in the database for every instance. */
export async function loadPart(
  shelter: Shelter,
  family: PartFamily,
  name: string,
): Promise<Uint8Array | undefined> {
  const version = `${shelter.dataVersion} ${family.version(shelter)}`;
  const stored = await db().cachedPart.findFirst({
    where: { shelterId: shelter.id, name: `${family.name}/${name}`, version },
  });
  if (stored) return stored.payload;
  const key = `${shelter.id} ${family.name} ${version}`;
  const parts = making.get(key) ?? makeAndStore(shelter, family, version).finally(() => making.delete(key));
  making.set(key, parts);
  return (await parts)[name];
}

/** The part that every family has: a plain value, stored as JSON. */
export function summaryPart(value: unknown): Parts {
  return { summary: Buffer.from(JSON.stringify(value)) };
}

export async function loadSummary<T>(shelter: Shelter, family: PartFamily): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await loadPart(shelter, family, 'summary')));
}
