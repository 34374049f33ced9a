import type { Snapshot } from '@/lib/analytics/snapshot';
import { textAt } from '@/lib/domain/columns';
import { spanOfMinutes } from '@/lib/domain/coverage';
import type { FileReport, ImportReport } from '@/lib/domain/history/report';
import type { RecordFile } from '@/lib/domain/records';
import { countOf, formatCount, formatRate } from '@/lib/format/numbers';

export interface Warning {
  title: string;
  text: string;
}

const MANY_REJECTED = 0.05;
/** Fewer stored records than this say nothing of what the shelter's files look like. */
const ENOUGH_RECORDS = 20;
const HARDLY_ANY = 0.1;
/** A change of records system overlaps the old one by days or weeks, not by seasons. */
const LONG_OVERLAP_DAYS = 90;
const SAMPLED = 2000;

function manyRejected({ name, rejected, rowsRead }: FileReport): Warning[] {
  if (rejected <= MANY_REJECTED * rowsRead) return [];
  const share = `${formatCount(rejected)} of the ${countOf(rowsRead, 'row')} of ${name} (${formatRate(rejected / rowsRead)})`;
  return [
    {
      title: 'Many rows are rejected',
      text: `${share} cannot be used, so the figures would be too low. Check its columns, or mend the rows.`,
    },
  ];
}

/** `A123456` and `A7` are both `a9`. */
function idPattern(id: string): string {
  return id.length > 24 ? 'long' : id.toLowerCase().replace(/\d+/g, '9');
}

/** Evenly spread rows, enough to judge by. */
function sampledRows(length: number): number[] {
  const count = Math.min(length, SAMPLED);
  return Array.from({ length: count }, (_, i) => Math.floor((i * length) / count));
}

function foreignFile({ name, source, records }: RecordFile, { stays, span }: Snapshot): string | null {
  const period = spanOfMinutes(records.numbers.at);
  if (!span || !period || stays.length < ENOUGH_RECORDS) return null;
  if (!stays.texts.source.values.includes(source)) {
    const overlap = Math.min(span.to, period.to) - Math.max(span.from, period.from);
    if (overlap <= LONG_OVERLAP_DAYS) return null;
    return `${name} would go to a new source, “${source}”, yet covers ${countOf(overlap, 'day')} that are already on file.`;
  }
  const stored = sampledRows(stays.length).filter((row) => textAt(stays.texts.source, row) === source);
  const patterns = new Set(stored.map((row) => idPattern(textAt(stays.texts.animalId, row))));
  const ids = sampledRows(records.length).map((row) => textAt(records.texts.animalId, row));
  const alike = ids.filter((id) => patterns.has(idPattern(id))).length;
  if (stored.length < ENOUGH_RECORDS || alike >= HARDLY_ANY * ids.length) return null;
  return `The animal IDs of ${name} look like ${ids[0]}, and those on file like ${textAt(stays.texts.animalId, stored[0])}.`;
}

function foreignPeriod({ lacking, records }: ImportReport): string | null {
  const shared = records.unchanged + records.changed;
  if (lacking < ENOUGH_RECORDS || shared >= HARDLY_ANY * Math.min(lacking, records.new)) return null;
  return `${countOf(lacking + shared, 'record')} are already on file for this period, and these files hold ${shared === 0 ? 'none' : `only ${formatCount(shared)}`} of them.`;
}

/** Reasons to look again before importing. None of them stops it. */
export function warningsFor(files: readonly RecordFile[], report: ImportReport, before: Snapshot): Warning[] {
  const sign = foreignPeriod(report) ?? files.map((file) => foreignFile(file, before)).find(Boolean);
  const remedy =
    'Check that this is the right shelter. If it has changed its records system, pick a new source.';
  return [
    ...(sign ? [{ title: 'This looks like another shelter’s data', text: `${sign} ${remedy}` }] : []),
    ...report.files.flatMap(manyRejected),
  ];
}
