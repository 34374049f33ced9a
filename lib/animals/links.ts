import type { Stay } from '@/lib/domain/stays';

/** In the query, since an ID can be any text, even `..`. `source` would follow the reader as a filter. */
export function timelineHref(slug: string, { animalId, source }: Pick<Stay, 'animalId' | 'source'>): string {
  return `/s/${slug}/animals/timeline?${new URLSearchParams({ id: animalId, system: source })}`;
}
