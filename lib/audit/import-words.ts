import type { ImportReport } from '@/lib/domain/history/report';
import { countOf, formatCount } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';

const FILES_NAMED = 3;

/** `a.csv, b.csv, c.csv and 2 more` */
export function describeFiles(files: readonly { name: string }[]): string {
  const names = files.slice(0, FILES_NAMED).map(({ name }) => name);
  return listOf(files.length > FILES_NAMED ? [...names, `${files.length - FILES_NAMED} more`] : names);
}

export function describeImport(number: number, origin: string, report: ImportReport): string {
  const { files, rowsRead, rejected, records, retired, lacking } = report;
  const counts = [
    `${countOf(rowsRead, 'row')} read`,
    `${formatCount(rejected)} rejected`,
    countOf(records.new, 'new record'),
    `${formatCount(records.changed)} changed`,
    ...(retired ? [`${formatCount(lacking)} retired`] : []),
  ];
  const verb = origin === 'sync' ? 'Synced' : 'Imported';
  return `${verb} ${describeFiles(files)} as import ${number}: ${counts.join(', ')}.`;
}

export function describeUndo(number: number, { files }: ImportReport): string {
  return `Undid import ${number} (${describeFiles(files)}).`;
}
