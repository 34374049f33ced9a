import type { Snapshot } from '@/lib/analytics/snapshot';
import { formatDay } from '@/lib/format/dates';
import { gapsIn, gapWords, lacking } from '@/lib/views/coverage-words';
import type { ReportPeriod } from './period';

/** What a reader must know before quoting a period that the files don't wholly cover. */
export function periodNotes(snapshot: Snapshot, { label, span, running }: ReportPeriod): string[] {
  const gaps = (['intakes', 'outcomes'] as const).flatMap((records) => {
    if (lacking(snapshot, records)) return [`The files have no ${records}.`];
    const days = gapsIn(snapshot, records, span);
    return days.length > 0 ? [`The ${records} on file do not cover ${gapWords(days)}.`] : [];
  });
  return running ? [`This is only part of ${label}: it is counted to ${formatDay(span.to)}.`, ...gaps] : gaps;
}
