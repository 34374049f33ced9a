import type { ImportResult } from '@/lib/db/imports/import-inputs';
import type { FileReport, ImportReport } from '@/lib/domain/history/report';
import { REJECTION_NAMES, type RejectionReason } from '@/lib/domain/records';
import { STATUS_NAMES, valuesOf } from '@/lib/domain/vocabulary';
import { countOf, formatCount } from '@/lib/format/numbers';
import { harmless } from './terminal';
import { textTable } from './text-table';

const MOST_LISTED = 10;

function describeFile(file: FileReport): string[] {
  const { records } = file;
  const reasons = Object.entries(file.rejectedFor) as [RejectionReason, number][];
  const counts: [string, number][] = [
    ['Rows read', file.rowsRead],
    ['  accepted', file.accepted],
    ['  rejected', file.rejected],
    ...reasons.map(([reason, count]): [string, number] => [`    ${REJECTION_NAMES[reason]}`, count]),
    ['Records', Object.values<number>({ ...records }).reduce((sum, count) => sum + count)],
    ['  new', records.new],
    ['  changed', records.changed],
    ['  unchanged', records.unchanged],
    ['  repeated', records.repeated],
    ['  set aside (foster moves, services)', records.setAside],
  ];
  return [
    harmless(`${file.name}: ${file.layout}, source "${file.source}"`),
    textTable(
      counts.map(([name, count]) => [`  ${name}`, formatCount(count)]),
      1,
    ),
    ...(file.oddBirthDates > 0
      ? [`  Birth dates blanked as impossible: ${formatCount(file.oddBirthDates)}`]
      : []),
    ...(file.usedDateOrder
      ? ["  Its dates don't show whether day or month comes first, so the shelter's setting decided."]
      : []),
    ...(file.columnsLeftOut.length > 0
      ? [harmless(`  Columns not stored: ${file.columnsLeftOut.join(', ')}`)]
      : []),
    '',
  ];
}

function listed(heading: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  const more =
    lines.length > MOST_LISTED
      ? [`  and ${formatCount(lines.length - MOST_LISTED)} more (--json lists all)`]
      : [];
  return [heading, ...lines.slice(0, MOST_LISTED).map((line) => `  ${harmless(line)}`), ...more, ''];
}

function describeLacking({ lacking, retired }: ImportReport): string[] {
  if (lacking === 0) return [];
  const fate = retired ? 'They are retired.' : 'They are kept; --retire would take them out.';
  return [`The files lack ${countOf(lacking, 'stored record')} of their period. ${fate}`, ''];
}

export function describeImport({ report, rejections }: ImportResult): string {
  return [
    ...report.files.flatMap(describeFile),
    ...listed(
      'Rejected rows',
      rejections.map(
        ({ file, line, column, value, reason }) =>
          `${file}, line ${line}, ${column} "${value}": ${REJECTION_NAMES[reason]}`,
      ),
    ),
    ...listed(
      'Labels with no category (an admin can give them one on the Labels page)',
      report.unknownLabels.map(
        ({ kind, label, subtype, records }) =>
          `${label || '(blank)'}${subtype && ` / ${subtype}`}: ${countOf(records, kind)}`,
      ),
    ),
    ...describeLacking(report),
    ...(report.period ? [`The files run from ${report.period.from} to ${report.period.to}.`] : []),
    "The shelter's stays, with these files",
    textTable(
      valuesOf(STATUS_NAMES).map((status) => [
        `  ${STATUS_NAMES[status]}`,
        formatCount(report.stays[status]),
      ]),
      1,
    ),
    '',
  ].join('\n');
}
