import { SHELTER_MADE } from '@/lib/audit/setting-changes';
import { DERIVATION } from '@/lib/domain/derivation';
import { Problem } from '@/lib/domain/problem';
import { DEFAULT_SETTINGS, SAMPLE_SLUG, SLUG_PATTERN, type ShelterSettings } from '@/lib/domain/settings';
import { recordAudit } from './audit';
import { db, transaction, type Tx } from './client';
import type { Shelter } from './generated/client';

export type { Shelter };

export interface NewShelter extends Partial<ShelterSettings> {
  slug: string;
  name?: string;
  published?: boolean;
  rowsPublished?: boolean;
  synthetic?: boolean;
}

export async function findShelter(slug: string): Promise<Shelter | null> {
  return SLUG_PATTERN.test(slug) ? db().shelter.findUnique({ where: { slug } }) : null;
}

export async function requireShelter(slug: string): Promise<Shelter> {
  const shelter = await findShelter(slug);
  if (shelter) return shelter;
  throw new Problem(
    'not_found',
    `There is no shelter "${slug}". Check the spelling, or import files to create it.`,
    404,
  );
}

export function checkSlug(slug: string): void {
  if (!SLUG_PATTERN.test(slug)) {
    throw new Problem(
      'invalid_slug',
      `"${slug}" cannot name a shelter. Use 1 to 63 lower-case letters, digits or hyphens.`,
    );
  }
}

export function checkNewShelter({ slug, synthetic }: NewShelter): void {
  checkSlug(slug);
  if (slug === SAMPLE_SLUG && !synthetic) {
    throw new Problem(
      'sample_shelter',
      `"${slug}" is kept for the synthetic sample. Choose another short name.`,
    );
  }
}

function nameFromSlug(slug: string): string {
  return (
    slug
      .replace(/-+/g, ' ')
      .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
      .trim() || slug
  );
}

export async function createShelter(shelter: NewShelter, tx: Tx = db()): Promise<Shelter> {
  checkNewShelter(shelter);
  const given = Object.fromEntries(Object.entries(shelter).filter(([, value]) => value !== undefined));
  const data = { ...DEFAULT_SETTINGS, slug: shelter.slug, name: nameFromSlug(shelter.slug), ...given };
  const created = await tx.shelter.createManyAndReturn({
    data: { ...data, derivation: DERIVATION },
    skipDuplicates: true,
  });
  if (created.length > 0) return created[0];
  throw new Problem(
    'slug_taken',
    `There already is a shelter "${shelter.slug}". Choose another short name.`,
    409,
  );
}

export function createShelterBy(details: NewShelter, actor: string): Promise<Shelter> {
  return transaction(async (tx) => {
    const shelter = await createShelter(details, tx);
    await recordAudit(tx, { shelterId: shelter.id, actor, ...SHELTER_MADE });
    return shelter;
  });
}

/** Makes every other change to the shelter wait until the transaction ends. Readers don't wait. */
export async function lockShelter(tx: Tx, id: number): Promise<Shelter> {
  await tx.$executeRaw`SELECT 1 FROM homeward.shelter WHERE id = ${id} FOR NO KEY UPDATE`;
  const shelter = await tx.shelter.findUnique({ where: { id } });
  if (shelter) return shelter;
  throw new Problem('not_found', 'The shelter has been deleted.', 404);
}
