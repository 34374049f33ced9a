import type { FileReport, ImportReport } from '@/lib/domain/history/report';
import { parseIsoDay } from '@/lib/domain/time';
import { formatSpan } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';

/** `1,204 rows, covering Jan 1 – Mar 31, 2024.` */
export function rowsAndPeriod({ rowsRead, period }: ImportReport): string {
  const [from, to] = [parseIsoDay(period?.from ?? ''), parseIsoDay(period?.to ?? '')];
  const rows = countOf(rowsRead, 'row');
  return from === null || to === null
    ? `${rows}, none of which can be used.`
    : `${rows}, covering ${formatSpan({ from, to })}.`;
}

export function fileFacts({ layout, rowsRead, source }: FileReport): string {
  return `${layout} · ${countOf(rowsRead, 'row')} · source “${source}”`;
}
