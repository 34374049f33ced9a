import type { ImportReport } from '@/lib/domain/history/report';
import { countOf, formatCount } from '@/lib/format/numbers';

/** What a sync did, in a sentence or two. `stored` is null where it found no difference. */
export function describeSync(stored: { number: number; report: ImportReport } | null): string {
  if (!stored) return 'Nothing has changed on the portal.';
  const { records, lacking, rejected } = stored.report;
  return [
    `Stored as import ${stored.number}: ${countOf(records.new, 'new record')} and ${formatCount(records.changed)} changed.`,
    rejected > 0 && `Rejected: ${countOf(rejected, 'row')}.`,
    lacking > 0 && `Not in the feeds, but kept: ${countOf(lacking, 'stored record')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
