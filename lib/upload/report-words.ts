import type { FileReport, ImportReport } from '@/lib/domain/history/report';
import { parseIsoDay } from '@/lib/domain/time';
import { formatSpan } from '@/lib/format/dates';
import { countOf, formatCount } from '@/lib/format/numbers';

/** Whether it holds only how feeds differed from their last sync. */
export function isDifference({ files }: ImportReport): boolean {
  return files.every(({ rowsPulled }) => rowsPulled !== undefined);
}

/** `1,204 rows, covering Jan 1 – Mar 31, 2024.` */
export function rowsAndPeriod(report: ImportReport): string {
  const { rowsRead, period } = report;
  if (isDifference(report)) {
    if (report.retired) return 'Retired the records that had vanished from the portal.';
    return `${countOf(rowsRead, 'row')} added or changed on the portal since the sync before.`;
  }
  const [from, to] = [parseIsoDay(period?.from ?? ''), parseIsoDay(period?.to ?? '')];
  const rows = countOf(rowsRead, 'row');
  return from === null || to === null
    ? `${rows}, none of which can be used.`
    : `${rows}, covering ${formatSpan({ from, to })}.`;
}

export function fileFacts({ layout, rowsRead, rowsPulled, source }: FileReport): string {
  const rows = rowsPulled
    ? `${formatCount(rowsRead)} of ${countOf(rowsPulled, 'row')}`
    : countOf(rowsRead, 'row');
  return `${layout} · ${rows} · source “${source}”`;
}
